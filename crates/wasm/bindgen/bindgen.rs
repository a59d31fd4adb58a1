//! `bindgen MODULE FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm`. It is the `wasm-bindgen`
//! command at the version in our lock file, so that nobody has to install a matching one.

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        anyhow::bail!("usage: bindgen MODULE FOLDER NAME")
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
