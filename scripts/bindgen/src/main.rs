//! `bindgen WASM FOLDER`: JavaScript bindings from the wasm-bindgen version in Cargo.lock.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (wasm, folder) = arguments.next().zip(arguments.next()).ok_or("usage: bindgen WASM FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate(folder)?)
}
