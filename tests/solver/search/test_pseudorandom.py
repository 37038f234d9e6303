from dnieper_tui.solver.search.pseudorandom import Lehmer
from tests.support.builds import uncompiled_only


@uncompiled_only
def test_it_is_the_minimal_standard_generator():
    """The C++ standard gives this as the 10,000th number of `minstd_rand`."""
    generator = Lehmer()
    assert [generator.below(2**31 - 1) for _ in range(10_000)][-1] == 399_268_537
