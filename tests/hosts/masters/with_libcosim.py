"""Runs a job with libcosim's fixed-step master."""

from job import Job, Rows, serve
from libcosimpy.CosimExecution import CosimExecution
from libcosimpy.CosimObserver import CosimObserver
from libcosimpy.CosimSlave import CosimLocalSlave


def simulate(job: Job) -> Rows:
    execution = CosimExecution.from_step_size(round(job.step * 1e9))
    slaves = [CosimLocalSlave(fmu, f"fmu{index}") for index, fmu in enumerate(job.fmus)]
    references = []
    for slave, values in zip(slaves, job.start_values, strict=True):
        index = execution.add_local_slave(slave)
        references.append({each.name.decode(): each.reference for each in execution.slave_variables(index)})
        for name, value in values.items():
            assert execution.real_initial_value(index, references[index][name], value)
    for a, output, b, to in job.connections:
        assert execution.connect_real_variables(a, references[a][output], b, references[b][to]) == 0
    observer = CosimObserver.create_last_value()
    assert execution.add_observer(observer)
    rows = []
    for _ in range(job.steps):
        assert execution.step()
        rows.append(list(observer.last_real_values(index, [references[index][name] for name in job.outputs])))
    return rows


if __name__ == "__main__":
    serve(simulate)
