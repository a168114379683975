"""What `report` is measured against: load each file, add up, dump."""

import json
from pathlib import Path

tests = []
for path in sorted(Path().glob("docker-test-profile-*.json")):
    with path.open() as file:
        tests += json.load(file)["tests"]

by_subcommand = {}
for test in tests:
    for name, stats in test["by_subcommand"].items():
        total = by_subcommand.setdefault(name, {"count": 0, "total_s": 0})
        total["count"] += stats["count"]
        total["total_s"] += stats["total_s"]

summary = {
    "total_tests": len(tests),
    "total_calls": sum(test["call_count"] for test in tests),
    "total_docker_s": sum(test["total_docker_s"] for test in tests),
    "total_sleep_s": sum(test["total_sleep_s"] for test in tests),
    "by_subcommand": by_subcommand,
}
with open("plain.json", "w") as file:
    json.dump({"tests": tests, "summary": summary}, file, indent=2)
