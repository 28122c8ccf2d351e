/* Counts the four-way regions of `.`. With DIAGONALS, it wrongly joins rooms that share a corner. */
#include <stdio.h>

char plan[42][42];

void fill(int row, int col) {
    if (plan[row][col] != '.') return;
    plan[row][col] = '#';
    fill(row - 1, col), fill(row + 1, col), fill(row, col - 1), fill(row, col + 1);
#ifdef DIAGONALS
    fill(row + 1, col - 1);
#endif
}

int main(void) {
    int rows, cols, rooms = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 1; row <= rows; row++)
        if (scanf("%40s", plan[row] + 1) != 1) return 1;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) rooms += plan[row][col] == '.', fill(row, col);
    printf("%d\n", rooms);
}
