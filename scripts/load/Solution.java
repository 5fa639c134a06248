// Does what its input orders. Times are milliseconds of the whole process's CPU time.

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;

public class Solution {
  static final int THREADS = 30;
  static volatile long sum;

  static class Worker extends Thread {
    final long milliseconds;

    Worker(long milliseconds) {
      this.milliseconds = milliseconds;
    }

    @Override
    public void run() {
      while (cpuMilliseconds() < milliseconds) {
        for (int i = 0; i < 50000; i++) sum += i;
      }
    }
  }

  // Loading the management classes for this would take much of the limit.
  static long cpuMilliseconds() {
    try (FileInputStream stat = new FileInputStream("/proc/self/stat")) {
      String[] fields = new String(stat.readAllBytes()).split(" ");
      return 10 * (Long.parseLong(fields[13]) + Long.parseLong(fields[14]));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  static void useThreads(long milliseconds, boolean inTurn) throws InterruptedException {
    Worker[] workers = new Worker[THREADS];
    for (int i = 0; i < THREADS; i++) {
      workers[i] = new Worker(milliseconds * (i + 1) / THREADS);
      workers[i].start();
      if (inTurn) workers[i].join();
    }
    for (Worker worker : workers) worker.join();
  }

  static void print(long lines) throws IOException {
    byte[] line = "123456789\n".getBytes();
    OutputStream out = new BufferedOutputStream(System.out);
    for (long i = 0; i < lines; i++) out.write(line);
    out.flush();
  }

  static void ask(BufferedReader in, long times) throws IOException {
    for (long i = 0; i < times; i++) {
      System.out.println("?");
      in.readLine();
    }
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] order = in.readLine().split(" ");
    long amount = Long.parseLong(order[1]);
    switch (order[0]) {
      case "compute" -> new Worker(amount).run();
      case "crowd" -> useThreads(amount, false);
      case "relay" -> useThreads(amount, true);
      case "print" -> print(amount);
      case "sleep" -> Thread.sleep(amount);
      case "ask" -> ask(in, amount);
      case "pester" -> ask(in, amount + 1);
      case "listen" -> in.readLine();
      default -> throw new IllegalStateException("as ordered");
    }
    System.out.println("done");
  }
}
