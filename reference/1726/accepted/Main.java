// Breadth-first search over poses, on a grid with a border of cells that have no track.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
  private static final int LONGEST_GO = 3;
  // East, west, south and north, as in the input.
  private static final int[] ROW_STEP = {0, 0, 1, -1};
  private static final int[] COL_STEP = {1, -1, 0, 0};

  private final StreamTokenizer input =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  private final Queue<int[]> queue = new ArrayDeque<>();
  private boolean[][][] seen;

  public static void main(String[] args) throws IOException {
    System.out.println(new Main().fewestCommands());
  }

  private int nextInt() throws IOException {
    input.nextToken();
    return (int) input.nval;
  }

  private void reach(int row, int col, int heading, int commands) {
    if (seen[row][col][heading]) return;
    seen[row][col][heading] = true;
    queue.add(new int[] {row, col, heading, commands});
  }

  private int fewestCommands() throws IOException {
    int rows = nextInt();
    int cols = nextInt();
    boolean[][] track = new boolean[rows + 2][cols + 2];
    for (int row = 1; row <= rows; row++) {
      for (int col = 1; col <= cols; col++) track[row][col] = nextInt() == 0;
    }
    seen = new boolean[rows + 2][cols + 2][4];
    reach(nextInt(), nextInt(), nextInt() - 1, 0);
    int goalRow = nextInt();
    int goalCol = nextInt();
    int goalHeading = nextInt() - 1;

    while (true) {
      int[] pose = queue.remove();
      int row = pose[0];
      int col = pose[1];
      int heading = pose[2];
      int commands = pose[3];
      if (row == goalRow && col == goalCol && heading == goalHeading) return commands;
      int crosswise = heading < 2 ? 2 : 0;
      reach(row, col, crosswise, commands + 1);
      reach(row, col, crosswise + 1, commands + 1);
      for (int length = 1; length <= LONGEST_GO; length++) {
        row += ROW_STEP[heading];
        col += COL_STEP[heading];
        if (!track[row][col]) break;
        reach(row, col, heading, commands + 1);
      }
    }
  }
}
