#include <stdio.h>

int main(int count, char **files) {
    int sum, first, second;
    if (count != 4 || fscanf(fopen(files[1], "r"), "%d", &sum) != 1) return 3;
    FILE *output = fopen(files[2], "r");
    /* Like many checkers, it is strict about what follows the last number. */
    if (fscanf(output, "%d %d", &first, &second) != 2 || fgetc(output) != EOF) return 2;
    return first < 1 || second < 1 || first + second != sum;
}
