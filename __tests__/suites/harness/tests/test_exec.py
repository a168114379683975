from conftest import docker_exec, docker_exec_sh


def test_runs_unprivileged(shared_container):
    assert docker_exec(shared_container, "id", "-un").stdout == "app\n"
    assert "Permission denied" in docker_exec_sh(shared_container, "touch /etc/flag").stderr


def test_runs_as_root_when_asked(shared_container):
    assert docker_exec(shared_container, "id", "-un", user="root").stdout == "root\n"
    assert docker_exec_sh(shared_container, "id -u && exit 3", user="root").returncode == 3


def test_is_ready(shared_container):
    assert docker_exec(shared_container, "test", "-e", "/tmp/ready").returncode == 0
