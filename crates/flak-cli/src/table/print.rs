//! A range table as text, CSV or JSON.

use super::flight::{Range, Row};
use crate::layout::{self, columns, figure};
use crate::output;

pub struct Table<'a> {
    pub name: &'a str,
    pub range: Range<'a>,
    pub elevation: f64,
    pub rows: Vec<Row>,
}

impl Table<'_> {
    pub fn text(&self) -> String {
        let header = [">range m", ">drop m", ">height m", ">drift m", ">speed m/s", ">energy J", ">time s"];
        let rows = self.rows.iter().map(|row| cells(row, [1, 3, 3, 3, 1, 1, 3]));
        let (ammo, environment) = (layout::ammo(self.range.ammo), layout::environment(&self.range.environment));
        let (elevation, sight) = (figure(self.elevation.to_degrees()), figure(self.range.sight_height));
        let aim = format!("elevation {elevation}°, line of sight {sight} m above the muzzle");
        format!("{}: {ammo}\n{environment}\n{aim}\n\n{}", layout::printable(self.name), columns(&header, rows))
    }

    pub fn csv(&self) -> String {
        let rows = self.rows.iter().map(|row| cells(row, [4, 5, 5, 5, 3, 3, 6]).join(",") + "\n");
        "range_m,drop_m,height_m,drift_m,speed_m_s,energy_j,time_s\n".to_owned() + &rows.collect::<String>()
    }

    pub fn json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Json<'a> {
            ammo: &'a str,
            elevation_deg: f64,
            rows: &'a [Row],
        }
        output::json_line(&Json { ammo: self.name, elevation_deg: self.elevation.to_degrees(), rows: &self.rows })
    }
}

fn cells(row: &Row, decimals: [usize; 7]) -> Vec<String> {
    let numbers = [row.range_m, row.drop_m, row.height_m, row.drift_m, row.speed_m_s, row.energy_j, row.time_s];
    let cell = |(number, decimals): (f64, usize)| {
        let zero = format!("{:.decimals$}", 0.0);
        if format!("{:.decimals$}", number.abs()) == zero { zero } else { format!("{number:.decimals$}") }
    };
    numbers.into_iter().zip(decimals).map(cell).collect()
}
