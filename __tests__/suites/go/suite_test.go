package suite

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// On a busy machine `go test` stamps a test's start late, so wait until it has.
func untilReported(t *testing.T, action string) {
	event := fmt.Sprintf(`"Action":%q,"Package":"example.test/suite","Test":%q`, action, t.Name())
	for {
		if events, _ := os.ReadFile("go-test.json"); strings.Contains(string(events), event) {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func list(t *testing.T, label string) {
	untilReported(t, "run")
	if err := exec.Command("docker", "ps", "--quiet", "--filter", "label="+label).Run(); err != nil {
		t.Fatal(err)
	}
}

func TestCommand(t *testing.T) { list(t, "command") }

func TestRequest(t *testing.T) {
	untilReported(t, "run")
	socket, found := strings.CutPrefix(os.Getenv("DOCKER_HOST"), "unix://")
	if !found {
		socket = "/var/run/docker.sock"
	}
	engine, err := net.Dial("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(engine, "GET /version HTTP/1.1\r\nHost: docker\r\nConnection: close\r\n\r\n")
	if answer, _ := io.ReadAll(engine); !strings.Contains(string(answer), "ApiVersion") {
		t.Fatal(string(answer))
	}
	time.Sleep(20 * time.Millisecond)
}

func TestOuter(t *testing.T) {
	t.Run("first", func(t *testing.T) { list(t, "first") })
	t.Run("second", func(t *testing.T) { list(t, "second") })
}

func TestFails(t *testing.T) {
	list(t, "failing")
	t.Error("on purpose")
}

func TestSkips(t *testing.T) { t.Skip() }

func TestParallel(t *testing.T) {
	var started, done sync.WaitGroup
	started.Add(2)
	done.Add(2)
	for _, name := range []string{"left", "right"} {
		name := name
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			untilReported(t, "cont")
			started.Done()
			started.Wait()
			list(t, name)
			done.Done()
			done.Wait()
		})
	}
}
