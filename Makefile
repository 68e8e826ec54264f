# Each target sets up all that it needs. `.venv` holds the compiled engine, and `.venv-dev` an editable, interpreted one.
PYTHON ?= python3
ARGS ?= ST01 ST02 -n 2000 --seed 1
SERVE_ARGS ?= --open
SOURCE := $(shell find app cards effects engine handlers simulations -type f -not -name '*.pyc')
PIP := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: simulate serve test lint

simulate: .venv/installed
	@.venv/bin/optcg --version
	.venv/bin/optcg simulate $(ARGS)

serve: .venv/serve-installed
	.venv/bin/optcg serve $(SERVE_ARGS)

test: .venv-dev/installed
	.venv-dev/bin/python -m pytest -q -n auto -m "not slow"

lint: .venv-dev/installed
	.venv-dev/bin/python $(PIP) --editable '.[lint,rl,cluster,serve,train]'
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/python -c "import pathlib, runpy; runpy.run_path('setup.py')['stage'](pathlib.Path('build/checked'))"
	cd build/checked && ../../.venv-dev/bin/mypy --config-file ../../pyproject.toml --cache-dir ../mypy-cache -p optcg
	cd build/checked && ../../.venv-dev/bin/lint-imports ../../pyproject.toml --no-cache

.venv/installed: $(SOURCE) pyproject.toml setup.py constraints.txt
	@echo "Installing optcg in .venv and compiling its engine, which takes about three minutes."
	$(PYTHON) -m venv .venv
	rm -rf build/lib*
	.venv/bin/python $(PIP) .
	@touch $@

# By name, so that pip adds the extra to what is installed, and compiles nothing again.
.venv/serve-installed: .venv/installed
	.venv/bin/python $(PIP) 'optcg[serve]'
	@touch $@

.venv-dev/installed: pyproject.toml setup.py constraints.txt
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python $(PIP) --editable '.[test,serve]'
	@touch $@
