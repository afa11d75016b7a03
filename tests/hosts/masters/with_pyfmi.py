"""Runs a job with PyFMI: one FMU by its own `simulate`, and several by `Master`."""

import numpy as np
from job import Job, Rows, serve
from pyfmi import Master, load_fmu


def simulate(job: Job) -> Rows:
    models = [load_fmu(fmu, kind="ME" if job.model_exchange else "CS") for fmu in job.fmus]
    for model, values in zip(models, job.start_values, strict=True):
        model.set(list(values), list(values.values()))
    stop = job.step * job.steps
    if len(models) == 1:
        result = models[0].simulate(final_time=stop, options={"ncp": job.steps})
    else:
        links = [(models[a], output, models[b], to) for a, output, b, to in job.connections]
        master = Master(models, links)
        result = master.simulate(final_time=stop, options={"step_size": job.step})[models[-1]]
    # Model exchange holds a step's outputs over that step, and co-simulation gives them at its end.
    times = job.step * (np.arange(job.steps) + (0.5 if job.model_exchange else 1))
    return [[np.interp(time, result["time"], result[name]) for name in job.outputs] for time in times]


if __name__ == "__main__":
    serve(simulate)
