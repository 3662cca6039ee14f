fn main() -> Result<(), Box<dyn std::error::Error>> {
    pkg_config::Config::new().atleast_version(env!("CARGO_PKG_VERSION")).probe("arner").map_err(
        |error| {
            eprintln!("{error}"); // Says how to set PKG_CONFIG_PATH
            "libarner is not installed"
        },
    )?;
    Ok(())
}
