#include <stdio.h>

int main(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2 || rows < 1 || cols < 1 || getchar() != '\n') return 3;
    while (rows--) {
        for (int col = 0; col < cols; col++) {
            int cell = getchar();
            if (cell != '.' && cell != '#') return 3;
        }
        if (getchar() != '\n') return 3;
    }
    return getchar() == EOF ? 0 : 3;
}
