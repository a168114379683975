package store

import (
	"os/exec"
	"testing"
	"time"
)

func TestLists(t *testing.T) {
	// On a busy machine `go test` stamps a test's start late.
	time.Sleep(300 * time.Millisecond)
	if err := exec.Command("docker", "ps", "--quiet", "--filter", "label=lists").Run(); err != nil {
		t.Fatal(err)
	}
}

func TestTable(t *testing.T) {
	t.Run("row", func(t *testing.T) { t.Skip() })
}
