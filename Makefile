PYTHON ?= python3
CORES ?= all
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: run test test-install test-conda test-slurm setup plm lint pymrmr models benchmarks docs lock

run: setup
	.venv/bin/snakemake --cores $(CORES) $(TARGET)

test: setup
	.venv/bin/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

test-install: setup
	.venv/bin/pytest -m install tests/test_deployment.py

# Needs conda on PATH.
test-conda: setup
	.venv/bin/pytest -m conda tests/test_deployment.py

SUDO = $(if $(filter 0,$(shell id -u)),,sudo)
test-slurm: setup
	test -x /usr/sbin/slurmd || { $(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq \
		--no-install-recommends slurmctld slurmd slurm-client munge; }
	.venv/bin/pytest -m slurm tests/test_deployment.py

setup: .venv/installed
	@sh scripts/install_programs.sh

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("ppilab needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --requirement requirements.lock
	.venv/bin/python -m pip install --quiet --no-deps --editable .
	touch $@

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/snakefmt --check Snakefile workflow
	.venv/bin/snakemake --lint

# ESM-2, for `predict`, `screen` and the method `default`.
plm: setup .venv/plm

.venv/plm: requirements-plm.lock .venv/installed
	.venv/bin/python -m pip install --quiet --constraint requirements.lock --requirement $<
	touch $@

# For non-profit use only. It needs a C++ compiler, and does not declare its build tools.
pymrmr: .venv/installed
	.venv/bin/python -m pip install --quiet cython setuptools wheel
	.venv/bin/python -m pip install --quiet --no-build-isolation pymrmr==0.1.11

BENCHMARKS = overhead interfaces steps \
	descriptors mrmr svm_search smith_waterman profiles ensemble embedding screen proteome
benchmarks: plm pymrmr
	.venv/bin/python -m pip install --quiet --constraint requirements.lock --editable '.[benchmarks]'
	for name in $(or $(ONLY),$(BENCHMARKS)); do \
		.venv/bin/python benchmarks/$$name.py || exit; done

docs: plm
	.venv/bin/snakemake --cores $(CORES) papers full_sweep audit leaderboard rebuilt ablation models \
		--configfile config/metastudent.yaml
	rm -rf docs/results && mkdir docs/results
	cp -r results/papers/* results/audit results/leaderboard results/rebuilt results/ablation \
		results/models docs/results
	find docs/results -type f ! -name README.md ! -name '*.png' ! -name summary.tsv \
		! -name differences.tsv -delete
	find docs/results -type d -empty -delete

models: plm
	.venv/bin/snakemake --cores $(CORES) models
	mkdir -p resources/models && cp results/models/*.npz resources/models

lock:
	$(PYTHON) scripts/lock.py
