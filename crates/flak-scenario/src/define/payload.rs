//! The `payload` of ammunition. It may name ammunition that is defined later, so it is looked up once all has been read.

use flak::{Ammo, AmmoId, Payload, World};

use super::{Loader, adopt};
use crate::error::Result;
use crate::read::{Table, Value};

impl Loader<'_> {
    /// Reads it over that of a base. `false` takes it away.
    pub(super) fn payload(&mut self, table: Table, ammo: &mut Ammo) -> Result<()> {
        let payloads = &mut self.definitions.payloads;
        let mut name = table.maybe("base", Value::string)?.and_then(|base| payloads.get(base)).cloned();
        match table.get("payload") {
            Some(value) if value.as_bool() == Some(false) => (ammo.payload, name) = (None, None),
            Some(value) => {
                let own = value.table()?;
                let given = own.maybe("ammo", Value::string)?.map(str::to_owned);
                name = Some(given.or(name).ok_or_else(|| own.missing("ammo"))?);
                // No world has this handle, so ammunition that has not been bound to one is refused.
                let unbound = AmmoId::from_bits(u32::MAX.into()).expect("it is not 0");
                own.fill(ammo.payload.get_or_insert(Payload::new(unbound, 1)))?;
            }
            None => {}
        }
        match name {
            Some(name) => payloads.insert(table.whole.key.to_owned(), name),
            None => payloads.remove(table.whole.key),
        };
        Ok(())
    }

    /// Finds what each payload names, and refuses one that contains itself or multiplies too far.
    pub(super) fn bind_payloads(&mut self, entries: &[Value]) -> Result<()> {
        let is_last = |place: usize| entries[place + 1..].iter().all(|later| later.key != entries[place].key);
        let carriers = (0..entries.len()).filter(|&place| self.definitions.payloads.contains_key(entries[place].key));
        let carriers: Vec<Value> = carriers.filter(|&place| is_last(place)).map(|place| entries[place]).collect();
        for carrier in &carriers {
            let own = carrier.table()?.get("payload").filter(|value| value.is_table());
            if let Some(name) = own.map(Value::table).transpose()?.and_then(|own| own.get("ammo")) {
                adopt(name, "ammunition", &mut self.definitions.ammo, &self.catalogue.ammo)?;
            }
        }
        if carriers.is_empty() {
            return Ok(());
        }

        let mut world = World::new(0);
        let ids = self.definitions.add_ammo_without_payloads(&mut world)?;
        for carrier in carriers {
            let ammo = self.definitions.bound_ammo(carrier.key, |name| ids.get(name).copied());
            let ammo = ammo.map_err(|error| carrier.locate(error))?;
            world.update_ammo(ids[carrier.key], ammo).map_err(|error| carrier.blame(error))?;
        }
        Ok(())
    }
}
