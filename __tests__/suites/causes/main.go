// Spends PLANTED seconds on each of a pull, a build step, a boot, an entrypoint, a command, a grace period and a sleep.
// It is in Go because no hook sees into that, so the engine and the kernel have to tell.
package main

import (
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func docker(args ...string) string {
	return strings.TrimSpace(string(must(exec.Command("docker", args...).Output())))
}

// slowRegistry passes requests on to the real one, and answers none until the wait is over.
func slowRegistry(wait time.Duration) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse("http://" + os.Getenv("REGISTRY"))))
	opens := time.Now().Add(wait)
	go http.Serve(listener, http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		time.Sleep(time.Until(opens))
		proxy.ServeHTTP(response, request)
	}))
	return listener.Addr().String()
}

func answers(address string) bool {
	response, err := http.Get("http://" + address)
	return err == nil && response.Body.Close() == nil
}

func main() {
	planted, image, label := os.Getenv("PLANTED"), os.Getenv("IMAGE"), os.Getenv("LABEL")
	wait := must(time.ParseDuration(planted + "s"))

	docker("create", "--label", label, slowRegistry(wait)+"/"+label, "true")

	docker("build", "--quiet", "--network=none", "--label", label, "--tag", label,
		"--build-arg", "IMAGE", "--build-arg", "PLANTED", "--build-arg", "LABEL", ".")

	web := docker("run", "--detach", "--label", label, "--publish", "127.0.0.1::80", image,
		"sh", "-c", "sleep "+planted+"; httpd -f")
	for address := docker("port", web, "80"); !answers(address); {
		time.Sleep(100 * time.Millisecond)
	}

	docker("run", "--network=none", "--label", label, label, "sh", "-c", "sleep "+planted+"; true")

	docker("stop", "-t", planted, web)

	time.Sleep(wait)
	docker("rm", web)
}
