package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

class OrdersTest {
  private String container;

  static String docker(String arguments) throws Exception {
    Process process = new ProcessBuilder(("docker " + arguments).split(" ")).start();
    String output = new String(process.getInputStream().readAllBytes()).trim();
    assertEquals(0, process.waitFor());
    return output;
  }

  @BeforeEach
  void start() throws Exception {
    container = docker("run -d --label " + System.getenv("LABEL") + " " + System.getenv("IMAGE") + " sleep 60");
    Thread.sleep(500);
  }

  @AfterEach
  void remove() throws Exception {
    docker("rm -f " + container);
  }

  @Test
  void lists() throws Exception {
    docker("exec " + container + " ls");
  }

  @Test
  void greets() throws Exception {
    assertEquals("hello", docker("exec " + container + " echo hello"));
  }

  @Test
  void fails() throws Exception {
    System.out.println("printed by a test");
    assertEquals("on purpose", docker("exec " + container + " echo no"));
  }

  @Test
  @Disabled
  void skips() {}
}
