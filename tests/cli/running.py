import json

from click.testing import CliRunner

from dnieper_tui.cli.main import main


def run(*arguments, **options):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False, **options)


def objects(*arguments, input=None):
    result = run(*arguments, "--json", input=input)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
