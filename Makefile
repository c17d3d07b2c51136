# uv makes .venv, with Python 3.10. Where uv is missing, it is installed into .tools first.
UV := $(or $(shell command -v uv),$(CURDIR)/.tools/bin/uv)
PYTHON := $(or $(shell ls $(or $(PYENV_ROOT),$(HOME)/.pyenv)/versions/3.10*/bin/python 2>/dev/null | tail -1),3.10)
SYNC := "$(UV)" sync --frozen --inexact --python "$(PYTHON)"
BIN := $(CURDIR)/.venv/bin

export RASA_TELEMETRY_ENABLED ?= false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1
export TF_CPP_MIN_LOG_LEVEL := 2

.PHONY: demo test lint uv

# Rasa's libraries fill standard error with deprecation warnings, so it is shown only if a command fails.
RASA = cd example_bot && mkdir -p .rasa && "$(BIN)/rasa" $(1) 2>.rasa/demo.log || { cat .rasa/demo.log >&2; exit 1; }

demo: uv
	$(SYNC) --extra rasa --no-dev
	@echo "Training the example bot."
	@$(call RASA,train --quiet --skip-validation --fixed-model-name oak-and-ember)
	@echo "Starting Rasa."
	@if [ -t 0 ]; then $(call RASA,shell --quiet --interface 127.0.0.1); else "$(BIN)/python" example_bot/play.py; fi

test: uv
	$(SYNC) --all-extras
	"$(BIN)/pytest"

lint: uv
	$(SYNC) --all-extras
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"

uv:
	@test -x "$(UV)" || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
