#!/bin/bash
# Compares `inquest collect` with `kubectl get -o yaml` on a disposable API server that holds 5,000 pods.
# Usage: benchmarks/collect.sh [INQUEST]
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/control-plane.sh

start_api_server
python3 benchmarks/collect.py "${1:-target/release/inquest}" "$state"
