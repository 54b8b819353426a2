#!/usr/bin/env bash
# Makes @tensorflow/tfjs-node usable in this checkout, on Linux, without the download that its own installer makes:
# libtensorflow comes from conda-forge, and the binding is compiled here. Needs micromamba and g++.
# The build stays in .cache/. npm removes the link to it on every install, and running this again restores it at once.
set -euo pipefail
cd "$(dirname "$0")/.."

library=$PWD/.cache/libtensorflow
build=$PWD/.cache/tfjs-node
package=$build/node_modules/@tensorflow/tfjs-node
binding=$package/lib/napi-v8/tfjs_binding.node

if [[ ! -e $library/lib/libtensorflow.so ]]; then
  micromamba create --yes --quiet --prefix "$library" --override-channels --channel conda-forge 'libtensorflow=2.8.0=cpu*'
fi

if [[ ! -e $binding ]]; then
  npm install --prefix "$build" --ignore-scripts --no-audit --no-fund @tensorflow/tfjs-node@4.22.0
  node_headers=$(node -p 'path.join(process.execPath, "../../include/node")')
  mkdir -p "$(dirname "$binding")"
  g++ -O2 -shared -fPIC -std=c++14 -DNAPI_VERSION=8 -I"$node_headers" -I"$library/include" "$package"/binding/*.cc \
    -L"$library/lib" -Wl,-rpath,"$library/lib" -ltensorflow -ltensorflow_framework -o "$binding"
fi

mkdir -p node_modules/@tensorflow
rm -rf node_modules/@tensorflow/tfjs-node
ln -s "$package" node_modules/@tensorflow/tfjs-node
