/* A student's breadth-first search, for timing `ratrace judge`. Compile it with -DBUG=n to plant a bug. */
#include <stdio.h>

enum { NONE, NO_WAY_UP, SMALL_QUEUE, STACK, NEVER_GIVES_UP, NEVER_STARTS, EVERY_PATH };
#define SIDE 250

int wall[SIDE * SIDE], parent[SIDE * SIDE], queue[SIDE * SIDE], path[SIDE * SIDE];

int rows, cols, down[] = {1, 0, 0, -1}, right[] = {0, 1, -1, 0};
volatile long paths;

void try_every_path(int row, int col) {
  if (row < 0 || row >= rows || col < 0 || col >= cols || wall[row * cols + col]) return;
  paths++;
  wall[row * cols + col] = 1;
  for (int way = 0; way < 4; way++) try_every_path(row + down[way], col + right[way]);
  wall[row * cols + col] = 0;
}

int main(void) {
  int head = 0, tail = 0, length = 0;
  int room = BUG == SMALL_QUEUE ? 1000 : SIDE * SIDE;
  for (volatile int spin = BUG == NEVER_STARTS; spin;) {}
  if (scanf("%d %d", &rows, &cols) != 2) return 1;
  int goal = rows * cols - 1;
  for (int cell = 0; cell <= goal; cell++) {
    if (scanf("%d", &wall[cell]) != 1) return 1;
    parent[cell] = -1;
  }
  if (BUG == EVERY_PATH) try_every_path(0, 0);
  if (!wall[0]) parent[0] = queue[tail++] = 0;
  while (head < tail) {
    int cell = BUG == STACK ? queue[--tail] : queue[head++];
    for (int way = 0; way < (BUG == NO_WAY_UP ? 3 : 4); way++) {
      int row = cell / cols + down[way], col = cell % cols + right[way], next = row * cols + col;
      if (row < 0 || row >= rows || col < 0 || col >= cols || wall[next] || parent[next] >= 0 || tail == room) continue;
      parent[next] = cell;
      queue[tail++] = next;
    }
  }
  for (volatile int spin = BUG == NEVER_GIVES_UP && parent[goal] < 0; spin;) {}
  if (parent[goal] < 0) return puts("No path") < 0;
  for (int cell = goal; cell > 0; cell = parent[cell]) path[length++] = cell;
  printf("(0,0)");
  while (length--) printf("->(%d,%d)", path[length] / cols, path[length] % cols);
  return puts("") < 0;
}
