// Breadth-first search over the places of both marbles. The one in front rolls first.

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
  private static final int MOST_MOVES = 10;
  private static final int DROPPED = -1;

  public static void main(String[] args) throws IOException {
    StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
    words.nextToken();
    int width = Integer.parseInt(words.nextToken());
    StringBuilder board = new StringBuilder();
    while (words.hasMoreTokens()) board.append(words.nextToken());
    System.out.println(fewestMoves(board.toString(), width));
  }

  private static int roll(String board, int marble, int other, int step) {
    while (board.charAt(marble + step) != '#' && marble + step != other) {
      marble += step;
      if (board.charAt(marble) == 'O') return DROPPED;
    }
    return marble;
  }

  private static int fewestMoves(String board, int width) {
    boolean[][] seen = new boolean[board.length()][board.length()];
    List<int[]> layer = new ArrayList<>();
    layer.add(new int[] {board.indexOf('R'), board.indexOf('B')});
    for (int moves = 1; moves <= MOST_MOVES; moves++) {
      List<int[]> next = new ArrayList<>();
      for (int[] places : layer) {
        for (int step : new int[] {1, -1, width, -width}) {
          int red = places[0];
          int blue = places[1];
          if ((red - blue) * step > 0) {
            red = roll(board, red, blue, step);
            blue = roll(board, blue, red, step);
          } else {
            blue = roll(board, blue, red, step);
            red = roll(board, red, blue, step);
          }
          if (blue == DROPPED) continue;
          if (red == DROPPED) return moves;
          if (!seen[red][blue]) next.add(new int[] {red, blue});
          seen[red][blue] = true;
        }
      }
      layer = next;
    }
    return -1;
  }
}
