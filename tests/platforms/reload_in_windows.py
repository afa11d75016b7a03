"""Loads, runs and unloads an FMU again and again, with threads on. Prints a line of JSON for each round.

Usage, in a Windows Python: reload_in_windows.py FMU ROUNDS THREADS
"""

import ctypes
import json
import os
import sys
import time
from ctypes import wintypes

from fmpy import extract, read_model_description
from fmpy.fmi2 import FMU2Slave

STEP, STEPS = 0.01, 10

# 64-bit Windows has only one calling convention.
kernel = ctypes.CDLL("kernel32")


def thread_count() -> int:
    """Of this process."""
    all_threads, owner_field = 4, 3
    kernel.CreateToolhelp32Snapshot.restype = wintypes.HANDLE
    snapshot = wintypes.HANDLE(kernel.CreateToolhelp32Snapshot(all_threads, 0))
    # A THREADENTRY32, which begins with its size.
    entry = (wintypes.DWORD * 7)(28)
    count, found = 0, kernel.Thread32First(snapshot, entry)
    while found:
        count += entry[owner_field] == os.getpid()
        found = kernel.Thread32Next(snapshot, entry)
    kernel.CloseHandle(snapshot)
    return count


def main(path: str, rounds: int, threads: int) -> None:
    description, folder = read_model_description(path), extract(path)
    references = {variable.name: variable.valueReference for variable in description.modelVariables}
    identifier = description.coSimulation.modelIdentifier
    for _ in range(rounds):
        threads_before = thread_count()
        fmu = FMU2Slave(guid=description.guid, modelIdentifier=identifier, unzipDirectory=folder)
        fmu.instantiate()
        fmu.setInteger([references["threads"]], [threads])
        fmu.enterInitializationMode()
        fmu.exitInitializationMode()
        for step in range(STEPS):
            fmu.doStep(step * STEP, STEP)
        report = {
            "force": fmu.getReal([references["verticalForce"]])[0],
            "threadsStarted": thread_count() - threads_before,
            "wasLoaded": bool(kernel.GetModuleHandleW(f"{identifier}.dll")),
        }
        fmu.terminate()
        fmu.freeInstance()
        # A thread that had outlived the library would crash now.
        time.sleep(0.02)
        report["threadsLeft"] = thread_count() - threads_before
        report["isLoaded"] = bool(kernel.GetModuleHandleW(f"{identifier}.dll"))
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
