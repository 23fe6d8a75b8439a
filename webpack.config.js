// @ts-check
import { resolve } from "node:path";
import { EsbuildPlugin } from "esbuild-loader";
import HtmlPlugin from "html-webpack-plugin";
import CssPlugin from "mini-css-extract-plugin";
import webpack from "webpack";

/** @type {(path: string) => string} */
const at = (path) => resolve(import.meta.dirname, path);

const typescript = { test: /\.tsx?$/, loader: "esbuild-loader", options: { target: "es2022" } };

/** @type {webpack.Configuration} */
const common = {
  mode: "production",
  context: at("."),
  stats: "errors-warnings",
  performance: false,
  module: { rules: [typescript] },
  optimization: { minimizer: [new EsbuildPlugin({ target: "es2022", css: true })] },
};

/** The page holds this script as text and starts workers from a blob, which binds them to the page's policy. */
const worker = {
  ...common,
  name: "worker",
  target: "webworker",
  entry: "./www/engine/web-worker.ts",
  output: { path: at("build"), filename: "web-worker.txt", iife: true },
  optimization: { minimizer: [new EsbuildPlugin({ target: "es2022", include: /\.txt$/ })] },
};

const site = {
  ...common,
  name: "site",
  dependencies: ["worker"],
  entry: "./www/main.tsx",
  output: { path: at("dist/site"), filename: "[name].[contenthash:8].js", publicPath: "" },
  module: {
    rules: [
      typescript,
      { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] },
      { test: /\.(csv|txt)$/, type: "asset/source" },
      { test: /\.woff2$/, type: "asset/resource" },
      { test: /\.wasm$/, type: "asset/resource", generator: { filename: "shapley-lab.wasm?[contenthash:8]" } },
    ],
  },
  experiments: { css: false, asyncWebAssembly: false },
  plugins: [new CssPlugin({ filename: "[name].[contenthash:8].css" }), new HtmlPlugin({ template: "www/index.ejs" })],
};

const node = {
  ...common,
  name: "node",
  target: "node20",
  entry: { cli: "./cli/main.ts", worker: "./cli/worker.ts" },
  output: { path: at("dist/node"), filename: "[name].cjs" },
  node: { __dirname: false },
  optimization: { minimize: false },
  plugins: [new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, include: "cli" })],
};

export default [worker, site, node];
