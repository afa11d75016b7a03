//! The scene that an FMU carries, checked against its GUID.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use super::{Error, location::resource_folder};
use crate::{
    ports::Guid,
    scene::{LARGEST_FILE, Scene, Simulation, Snapshot, Value},
};

/// What never changes in an instance's life.
pub struct Model {
    /// Of the scene alone, so that a state outlives the release that wrote it.
    pub(super) fingerprint: Guid,
    pub(super) scene: Arc<Scene>,
}

impl Model {
    /// Reads the scene that `guid` names from the folder that the URI `resource_location` names.
    pub fn load(guid: &str, resource_location: &str) -> Result<Self, Error> {
        let folder = resource_folder(resource_location)?;
        let wrong_guid = || Error::WrongGuid { guid: guid.into(), folder: folder.clone() };
        let guid = Guid::parse(guid).ok_or_else(wrong_guid)?;
        let file = folder.join(guid.scene_file_name());
        let text = read(&file).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => wrong_guid(),
            _ => Error::SceneUnreadable { file: file.clone(), cause },
        })?;
        if Guid::of(&text) != guid {
            return Err(Error::SceneAltered { file, guid });
        }
        Self::parse(&text)
    }

    pub(super) fn parse(scene_text: &str) -> Result<Self, Error> {
        let scene = Scene::parse(scene_text, &Guid::of(scene_text).scene_file_name())?;
        Ok(Self { fingerprint: Guid::of_scene_alone(scene_text), scene: Arc::new(scene) })
    }

    /// The same values, with `threads` at 1.
    pub(super) fn on_one_thread(&self, values: &[Value]) -> Vec<Value> {
        let mut values = values.to_vec();
        values[self.scene.find("threads").expect("every scene has it")] = Value::Integer(1);
        values
    }

    /// A new world for these values, at `snapshot` or else at its start.
    pub(super) fn simulation(
        &self,
        values: &[Value],
        snapshot: Option<&Snapshot>,
    ) -> Result<Simulation, Error> {
        let mut simulation = Simulation::new(&self.scene, values)?;
        if let Some(snapshot) = snapshot {
            simulation.restore(snapshot.clone()).map_err(Error::misfit)?;
        }
        Ok(simulation)
    }
}

/// No scene that was packed is longer than this reads, so one cut short fails to match its GUID.
fn read(file: &Path) -> io::Result<String> {
    io::read_to_string(File::open(file)?.take(LARGEST_FILE as u64 + 1))
}
