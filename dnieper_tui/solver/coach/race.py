"""Compares positions on the same samples, and spends the most on those that stay in the running."""

from ...engine.position import Position
from ..hints.samples import Samples
from ..lines.reach import normalized
from ..results.verdict import Stop
from .coach import Coach
from .network.network import CERTAIN
from .trials import batch_size, has_few_unseen, trial

_TOO_SMALL_TO_MATTER = 0.0015
_FEWEST_SAMPLES, _MOST_SAMPLES = 42, 3_000
_MOST_RUNNING = {2 / 3: 5, 1 / 3: 3}  # by the share of the nodes that is left


class Runner(Samples):
    """A position in a race, with the network's rating of it and the samples that it has been played on."""

    def __init__(self, coach: Coach, position: Position, rating: float | None) -> None:
        super().__init__(win=CERTAIN, rating=rating)
        self.coach, self.position = coach, normalized(coach.rules.options, position)
        self.behind = 0.0  # in chance, when last compared with the leader
        self.is_close = False  # Luck alone could explain that.
        if has_few_unseen(coach, self.position):
            self.run(batch=0)

    def run(self, batch: int) -> int:
        """Play the batch of samples that has this number, and return the nodes used."""
        results, nodes, self.complete = trial(self.coach, self.position, batch)
        self.add(results)
        return nodes


def race(runners: list[Runner], nodes: int, stop: Stop) -> list[float]:
    """Return the chance to win from each runner's position. All must have the same unseen cards."""
    running, batch, budget = runners, 0, nodes
    leader = _lead(running)
    done = leader.complete or not nodes
    while not done:
        before = nodes
        for runner in running:
            if stop():
                return [0.0] * len(runners)
            nodes -= runner.run(batch)
        batch += 1
        leader = _lead(running)
        running = [
            runner
            for runner in running
            if runner is leader or runner.doubt(leader) - runner.behind > _TOO_SMALL_TO_MATTER
        ]
        # As the nodes run low, the rest go to the few in front.
        for left, most in _MOST_RUNNING.items():
            if nodes < left * budget:
                running = sorted(running, key=lambda runner: runner.behind)[:most]
        next_round = (before - nodes) * batch_size(batch) // batch_size(batch - 1)
        enough = _FEWEST_SAMPLES if len(running) == 1 else _MOST_SAMPLES
        done = nodes <= next_round // 2 or len(leader.results) >= enough
    return [max(0, leader.chance - runner.behind) for runner in runners]


def _lead(running: list[Runner]) -> Runner:
    """Return the leader, and tell the others how far they are behind."""
    leader = max(running, key=lambda runner: runner.chance)
    for runner in running:
        runner.behind = leader.chance - runner.chance
        runner.is_close = runner.behind <= runner.doubt(leader)
    return leader
