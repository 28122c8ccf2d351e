#include <stdio.h>

int main(void) {
    int sum;
    if (scanf("%d", &sum) == 1) printf("1 %d\n", sum - 1);
}
