from boxes import IMAGE, PLAIN, box, docker


def test_removes_its_native_container():
    with box() as name:
        docker("exec", name, "true")


def test_leaves_one_that_has_exited():
    docker("run", *PLAIN, IMAGE, "true")
