"""Changes files that it holds open only to read."""

import os

with open("log") as reader:
    reader.read()
    with open("log", "a") as writer:
        print("second", file=writer)
    print(reader.read().strip())

large = os.open("large", os.O_RDONLY)
os.fchmod(large, 0o600)
os.utime(large, (1, 2))
with open(f"/proc/self/fd/{large}", "a") as writer:
    writer.write("y")
print(oct(os.stat("large").st_mode), os.path.getsize("large"))
