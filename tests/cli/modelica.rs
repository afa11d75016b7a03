//! What `terrafmu modelica` writes and refuses. `tests/hosts` runs it in OpenModelica.

use crate::folder::{CART, Folder};

fn package(folder: &Folder) -> String {
    String::from_utf8(folder.read("out/Terrafmu/package.mo")).unwrap()
}

#[test]
fn the_classes_follow_the_scenes_ports() {
    let folder = Folder::new();
    for (scene, classes) in [
        ("terrain", "with Terrafmu.Ground, Terrafmu.Signals, Terrafmu.Examples.DriveAndTurn\n"),
        ("terrain --wheels 6", "with Terrafmu.Ground, Terrafmu.Signals\n"),
        ("traction", "with Terrafmu.Signals\n"),
    ] {
        assert!(folder.run(&format!("modelica {scene} -o out")).ends_with(classes), "{scene}");
        assert_eq!(package(&folder).contains("model Ground"), classes.contains("Ground"));
    }
}

#[test]
fn the_start_values_are_the_defaults() {
    let folder = Folder::new();
    folder
        .run("modelica terrain -o out --set wheel[i].mass=150 --set wheel[2].mass=9 --set gravity[3]=-1.62");
    let text = package(&folder);
    assert!(text.contains("= {150.0, 9.0, 150.0, 150.0}") && text.contains("g = 1.62, n = {0.0, -1.0, 0.0}"));
}

#[test]
fn a_users_text_stays_text() {
    let folder = Folder::new();
    folder.write("cart.toml", CART.replace("A <b>cart</b>", r#"<HTML>\"; \\ $GUID$\nend"#));
    folder.run("modelica cart.toml -o out");
    assert!(package(&folder).contains(r#"package Terrafmu "'<HTML>\"; \\ $GUID$ end'""#));
}

#[test]
fn a_bad_name_or_anothers_package_is_refused() {
    let folder = Folder::new();
    folder.refuse("modelica terrain -o out --name ../up", &["--name ../up", "letters"]);
    for name in ["model", "Modelica", "Ground"] {
        folder.refuse(&format!("modelica terrain -o out --name {name}"), &[name, "choose another"]);
    }
    folder.refuse("modelica terrain -o out --set wheel[1].mass=0", &["wheel[1].mass"]);
    assert_eq!(folder.names("."), ["cart.toml"]);

    folder.run("modelica terrain -o out");
    folder.write("out/Terrafmu/package.mo", "package Terrafmu end Terrafmu;");
    folder.refuse("modelica terrain -o out", &["package.mo", "is kept"]);
    assert_eq!(package(&folder), "package Terrafmu end Terrafmu;");
}
