"""General solvers on the 0/1 model of a minefield, on one thread, timed inside their solve call.

HiGHS and OR-Tools cannot be loaded into one process, so each run gets a process of its own.
"""

import importlib
import multiprocessing
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from minefields import Field, flags, places

# Per flag that can be exceeded, the numbers of its cells and its own.
Limits = list[tuple[list[int], int]]
# The cells that one solve settles on the way to the first optimum.
BLOCK = 12


@dataclass(frozen=True)
class Result:
    best: int
    bound: int
    seconds: float


def model(field: Field) -> tuple[int, Limits]:
    numbers = {place: number for number, place in enumerate(places(field, "."))}
    limits = [([numbers[place] for place in near if place in numbers], most) for near, most in flags(field)]
    return len(numbers), [(cells, most) for cells, most in limits if len(cells) > most]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def highs_model(cells: int, limits: Limits, limit: float) -> Any:
    highspy: Any = importlib.import_module("highspy")
    solver = highspy.Highs()
    options = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "mip_abs_gap": 0.9, "time_limit": limit}
    for name, value in options.items():
        solver.setOptionValue(name, value)
    solver.addVars(cells, [0.0] * cells, [1.0] * cells)
    solver.changeColsCost(cells, range(cells), [-1.0] * cells)
    solver.changeColsIntegrality(cells, range(cells), [highspy.HighsVarType.kInteger] * cells)
    for members, most in limits:
        solver.addRow(-highspy.kHighsInf, most, len(members), members, [1.0] * len(members))
    return solver


def highs(cells: int, limits: Limits, limit: float) -> tuple[float, float, float]:
    solver = highs_model(cells, limits, limit)
    seconds = timed(solver.run)
    return -solver.getInfo().objective_function_value, -solver.getInfo().mip_dual_bound, seconds


def highs_first(cells: int, limits: Limits, limit: float) -> tuple[list[bool] | None, float]:
    """Fixes a block of cells per solve. A mine outweighs the whole block, and each cell the rest of it."""
    solver, seconds, filling = highs_model(cells, limits, limit), 0.0, []
    solver.changeColsCost(cells, range(cells), [-(2.0**BLOCK)] * cells)
    for start in range(0, cells, BLOCK):
        block = range(start, min(cells, start + BLOCK))
        for cell in block:
            solver.changeColCost(cell, -(2.0**BLOCK) - 2.0 ** (block.stop - 1 - cell))
        solver.setOptionValue("time_limit", limit - seconds)
        seconds += timed(solver.run)
        if seconds >= limit or solver.modelStatusToString(solver.getModelStatus()) != "Optimal":
            return None, limit
        filling += [value > 0.5 for value in solver.getSolution().col_value[start : block.stop]]
        for cell in block:
            solver.changeColBounds(cell, filling[cell], filling[cell])
    return filling, seconds


def scip(cells: int, limits: Limits, limit: float) -> tuple[float, float, float]:
    pyscipopt: Any = importlib.import_module("pyscipopt")
    solver = pyscipopt.Model()
    solver.hideOutput()
    solver.setParam("limits/time", limit)
    mines = [solver.addVar(vtype="B") for _ in range(cells)]
    for members, most in limits:
        solver.addCons(pyscipopt.quicksum(mines[cell] for cell in members) <= most)
    solver.setObjective(pyscipopt.quicksum(mines), "maximize")
    seconds = timed(solver.optimize)
    return solver.getPrimalbound(), solver.getDualbound(), seconds


def cp_sat(cells: int, limits: Limits, limit: float) -> tuple[float, float, float]:
    cp_model: Any = importlib.import_module("ortools.sat.python.cp_model")
    problem, solver = cp_model.CpModel(), cp_model.CpSolver()
    mines = [problem.new_bool_var("") for _ in range(cells)]
    for members, most in limits:
        problem.add(sum(mines[cell] for cell in members) <= most)
    problem.maximize(sum(mines))
    solver.parameters.max_time_in_seconds = limit
    solver.parameters.num_workers = 1
    # Without the full linear relaxation it proves next to nothing here.
    solver.parameters.linearization_level = 2
    start = time.perf_counter()
    is_unknown = solver.solve(problem) == cp_model.UNKNOWN
    seconds = time.perf_counter() - start
    return (0, cells, seconds) if is_unknown else (solver.objective_value, solver.best_objective_bound, seconds)


# Per peer, its Python package and its driver.
PEERS = {"HiGHS": ("highspy", highs), "SCIP": ("pyscipopt", scip), "CP-SAT": ("ortools", cp_sat)}


def solve(peer: str, field: Field, limit: float) -> Result:
    cells, limits = model(field)
    with multiprocessing.Pool(1) as pool:
        best, bound, seconds = pool.apply(PEERS[peer][1], (cells, limits, limit))
    return Result(round(max(best, 0)), int(min(bound, cells) + 1e-6), seconds)


def first(field: Field, limit: float) -> tuple[list[bool] | None, float]:
    """Per empty cell whether the first optimum has a mine, unless HiGHS needs over `limit` seconds."""
    with multiprocessing.Pool(1) as pool:
        return pool.apply(highs_first, (*model(field), limit))
