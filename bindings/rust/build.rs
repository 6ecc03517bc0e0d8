//! Compiles the C library, or finds an installed one.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=build.rs");
    #[cfg(feature = "bundled")]
    bundled::compile()?;
    #[cfg(not(feature = "bundled"))]
    if let Err(error) =
        pkg_config::Config::new().range_version(env!("CARGO_PKG_VERSION").."2").probe("wargame")
    {
        eprintln!("{error}");
        return Err("install libwargame, or turn on the crate's feature \"bundled\"".into());
    }
    Ok(())
}

#[cfg(feature = "bundled")]
mod bundled {
    use std::error::Error;
    use std::fmt::Write;
    use std::path::{Path, PathBuf};
    use std::{env, fs, io};

    pub fn compile() -> Result<(), Box<dyn Error>> {
        // The links in bundled/ let cargo vendor the crate. Git on Windows may not make links.
        let [include, lib, rules] = if Path::new("bundled/lib").is_dir() {
            ["bundled/include", "bundled/lib", "bundled/rules"].map(Path::new)
        } else {
            ["../../include", "../../lib", "../../docs/rules"].map(Path::new)
        };
        for folder in [include, lib, rules] {
            println!("cargo:rerun-if-changed={}", folder.display());
        }

        let mut build = cc::Build::new();
        build.include(include).include(lib).files(find(lib, "c")?);
        let out = PathBuf::from(env::var("OUT_DIR")?);
        for entry in fs::read_dir(lib.join("games"))? {
            let entry = entry?;
            if entry.path().is_dir() {
                let game = entry.file_name().to_string_lossy().into_owned();
                let mut texts = find(&entry.path().join("scenarios"), "txt")?;
                texts.push(rules.join(format!("{game}.md")));
                let source = out.join(format!("{game}-texts.c"));
                let weights = entry.path().join("ai/weights.bin");
                fs::write(&source, embed(&game, &texts, &weights)?)?;
                build.file(source);
            }
        }
        if build.get_compiler().is_like_msvc() {
            build.flag("/std:c11").flag("/utf-8");
        } else {
            build.flag("-std=c11");
        }
        build.warnings(false).compile("wargame");
        Ok(())
    }

    /// The files under a folder that have an extension, in order.
    fn find(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                found.extend(find(&path, extension)?);
            } else if path.extension() == Some(extension.as_ref()) {
                found.push(path);
            }
        }
        found.sort();
        Ok(found)
    }

    /// The C that tools/embed.sh writes. A dependency may count on neither a shell nor Python.
    fn embed(game: &str, files: &[PathBuf], weights: &Path) -> Result<String, Box<dyn Error>> {
        let mut code = String::from("#include \"core/state/rules.h\"\n");
        let mut table = String::new();
        for (index, file) in files.iter().enumerate() {
            let bytes = fs::read(file)?;
            let (name, length) = (file.file_name().unwrap_or_default(), bytes.len());
            write!(code, "static const unsigned char text{index}[] = {{")?;
            for byte in bytes {
                write!(code, "{byte},")?;
            }
            writeln!(code, "0}};")?;
            let name = name.to_string_lossy();
            writeln!(table, "{{\"{name}\", (const char *)text{index}, {length}}},")?;
        }
        let prefix = format!("wgi_{}", game.replace('-', "_"));
        writeln!(code, "const wgi_file {prefix}_files[] = {{\n{table}{{0, 0, 0}}}};")?;
        if weights.exists() {
            write!(code, "_Alignas(64) const int16_t {prefix}_weights[WGI_NETWORK_SIZE] = {{")?;
            for bytes in fs::read(weights)?.chunks_exact(2) {
                write!(code, "{},", i16::from_le_bytes([bytes[0], bytes[1]]))?;
            }
            writeln!(code, "}};")?;
        }
        Ok(code)
    }
}
