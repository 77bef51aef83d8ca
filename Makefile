PYTHON ?= python$(shell cat .python-version)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export DVC_NO_ANALYTICS := 1

.PHONY: run test test-slow lint params

run: .venv/installed
	.venv/bin/dvc repro

test: .venv/installed
	.venv/bin/pytest -m "not slow"

test-slow: .venv/installed
	.venv/bin/pytest -m slow

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

# params.yaml is written from the settings classes.
params: .venv/installed
	.venv/bin/python -c "from endcap import params; print(params.render(), end='')" > params.yaml

.venv/pyvenv.cfg: .python-version
	$(PYTHON) -m venv --clear .venv

.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt
	.venv/bin/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
