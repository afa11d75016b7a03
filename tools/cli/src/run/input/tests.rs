use terrafmu::scene::stock_scenes;

use super::*;

fn rig() -> Scene {
    let (name, text) = stock_scenes().iter().find(|(name, _)| *name == "wheel-rig").unwrap();
    Scene::parse(text, name).unwrap()
}

fn reals(values: &[f64]) -> Vec<Value> {
    values.iter().copied().map(Value::Real).collect()
}

#[test]
fn files_as_spreadsheets_save_them_give_the_same_signals() {
    let scene = rig();
    let inputs = [("slip", [-0.25, 0.5]), ("load", [5000.0, 1250.5])];
    let inputs = inputs.map(|(name, values)| (scene.find(name).unwrap(), reals(&values))).to_vec();
    let expected = Signals { times: vec![0.0, 1.5], inputs, held: Vec::new() };
    for text in [
        "time,slip,load\n0,-0.25,5000\n1.5,0.5,1250.5",
        "\"time\",\"slip\",\"load\",\"sinkage\"\r\n0,-0.25,5e3,\r\n1.5,.5,1250.5,0.1\r\n",
        "sep=;\nTime;SLIP;Load\n0;-0,25;5.000\n1,5;0,5;1.250,5\n;;\n",
        "Test 7, time, by Åsa\n\n,t,slip,load,\n\n,0,\u{2212}0.25,\"5,000\",\n# wet\n,1.5,+0.5,\"1,250.5\",\n",
        "time [s]\tslip (-)\tload [N]\r0\t-0,25\t5\u{a0}000\r1,5\t0,5\t1 250,5\r",
        "TIME [S],SLIP,LOAD [N]\nSeconds,-,N\n0,-0.25,5000\n1.5,0.5,1250.5\n",
        ",time,slip,load\n0,0,-0.25,5000\n1,1.5,0.5,1250.5\n",
        "Time (sec),slip,load,Remarks,Checked\n0,-0.25,5000,start,\n#0.5,0,0\n#TBD\n1.5,0.5,1250.5,,\n",
        "time,slip,load\n-,1,-\n0,-0.25,5000\n1.5,0.5,1250.5",
        "slip, load, time\n-, N, s\n-0.25, 5000, 0\n0.5, 1250.5, 1.5\n",
    ] {
        assert_eq!(Signals::parse(text, &scene).unwrap(), expected, "{text}");
    }
}

#[test]
fn a_file_that_is_wrong_or_ambiguous_is_refused_with_its_place_and_cause() {
    let scene = rig();
    for (text, cause) in [
        ("", "no header"),
        ("time,slip\n", "no rows"),
        ("time,slipp\n0,0", "did you mean slip?"),
        ("speed,slip\n0,0", "no `time` column"),
        ("sped,slip\n0,0", "no `time` column"),
        ("time,sinkage\n0,0", "no column names an input"),
        ("time,wheel.radius\n0,1", "use --set"),
        ("time,slip,Slip\n0,0,0", "two such columns"),
        ("time,speed [km/h]\n0,3.6", "must be in `m/s`"),
        ("time,speed\nms,m/s\n0,1", "line 2, column `time`: its unit is given as `ms`"),
        ("time,slip\nNaN,0.5\n1,0", "line 2, column `time`: `NaN` is not a number"),
        ("time,slip\n0,0\n#N/A,0.5\n1,0", "line 3, column `time`: `#N/A` is not a number"),
        ("time,slip\n0,0\n####,0.5\n1,0", "line 3, column `time`: `####` is not a number"),
        ("# time,slip\n0,0", "begins with # is a comment"),
        ("time,slip,brake\n0,0,TRUE", "column `brake`: unknown variable"),
        ("time;load\n0;5.000", "may mean 5 or 5000"),
        ("time,load\n0,\"5,000\"", "may mean 5000 or 5"),
        ("time;slip\n0;0,5\n1;0.5", "line 3, column `slip`: `0.5` is not a number such as 0,25"),
        ("time,slip\n0,0,5", "line 2: `5` is in column 3"),
        ("time,slip\r\n\r\n0,0\r\n\r\n1,\r\n", "line 5, column `slip`: the cell is empty"),
        ("time,slip\n0,NaN", "`NaN` is not a number"),
        ("time,slip\n0,20", "line 2, column `slip`"),
        ("time,slip\n1,0\n0.5,0", "line 3, column `time`: 0.5 comes after 1"),
    ] {
        let message = format!("{:#}", Signals::parse(text, &scene).unwrap_err());
        assert!(message.contains(cause), "{text:?} gave: {message}");
    }
}

#[test]
fn reals_are_interpolated_and_integers_held() {
    let gears = [1, 1, 1, 2].map(Value::Integer).to_vec();
    let inputs = vec![(0, reals(&[10.0, 20.0, 50.0, 70.0])), (1, gears)];
    let signals = Signals { times: vec![1.0, 2.0, 2.0, 4.0], inputs, held: vec![1] };
    assert_eq!(signals.events(), [2.0, 4.0]);
    for (time, real, gear) in
        [(0.0, 10.0, 1), (1.25, 12.5, 1), (2.0, 50.0, 1), (3.0, 60.0, 1), (4.0, 70.0, 2), (9.0, 70.0, 2)]
    {
        assert_eq!(signals.at(time), [(0, Value::Real(real)), (1, Value::Integer(gear))], "at {time}");
    }
}

#[test]
fn a_jump_in_the_first_rows_is_on_time() {
    let signals =
        Signals { times: vec![1.0, 1.0], inputs: vec![(0, reals(&[10.0, 20.0]))], held: Vec::new() };
    for (time, real) in [(0.9, 10.0), (1.0, 20.0), (1.1, 20.0)] {
        assert_eq!(signals.at(time), [(0, Value::Real(real))], "at {time}");
    }
}

#[test]
fn a_constant_signal_is_exactly_constant() {
    let signals = Signals { times: vec![0.0, 0.7], inputs: vec![(0, reals(&[0.9, 0.9]))], held: Vec::new() };
    for step in 0..700 {
        assert_eq!(signals.at(f64::from(step) * 1e-3), [(0, Value::Real(0.9))]);
    }
}
