#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    if (count != 2) return 1;
    srand(atoi(arguments[1]));
    int rows = 15 + rand() % 25, cols = 15 + rand() % 25;
    printf("%d %d\n", rows, cols);
    while (rows--) {
        for (int col = 0; col < cols; col++) putchar(rand() % 2 ? '.' : '#');
        putchar('\n');
    }
}
