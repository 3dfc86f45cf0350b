use super::*;

struct Bench {
    rig: Rig,
    shooter: ShooterId,
    weapon: WeaponId,
    /// A rail, a riser on that, a scope on that, a barrel adapter and a suppressor.
    parts: [AttachmentId; 5],
}

fn adapter(name: &str, fits: &str, offers: &str) -> Attachment {
    Attachment::new(name, fits).mass(0.1).mounts([Mount::new(offers, [0.01, 0.01, 0.0])])
}

fn bench() -> Bench {
    let mut rig = Rig::space();
    let mounts = [Mount::new("dovetail", [0.0, 0.02, 0.0]), Mount::new("muzzle", [0.3, 0.0, 0.0])];
    let weapon = rig.smg().magazine(30).accuracy(0.002).flash("bright").sound("bang").mounts(mounts);
    let suppressor = Attachment::new("suppressor", "thread").accuracy(0.5).impulse(0.9).loudness(0.25).barrel(0.2);
    let parts = [
        adapter("rail", "dovetail", "rail"),
        adapter("riser", "rail", "ring"),
        Attachment::new("scope", "ring").mass(0.5).sight(Sight::new(0.07)),
        adapter("thread adapter", "muzzle", "thread"),
        suppressor.flash("dim").sound("cough").magazine(10),
    ];
    let parts = parts.map(|part| rig.world.add_attachment(part).unwrap());
    let shooter = rig.arm(weapon, |shooter| shooter.reserve(0));
    Bench { weapon: rig.view(shooter).weapon, rig, shooter, parts }
}

impl Bench {
    fn attach(&mut self, parts: &[AttachmentId]) {
        parts.iter().for_each(|&part| self.rig.world.refit(self.shooter, Refit::Attach(part)).unwrap());
    }

    fn fitted(&self) -> Vec<AttachmentId> {
        self.rig.world.mounts(self.shooter).unwrap().iter().filter_map(|mount| mount.attachment).collect()
    }

    /// Why a call is refused, which must have changed nothing.
    #[track_caller]
    fn refusal<T: std::fmt::Debug>(&mut self, call: impl FnOnce(&mut World, ShooterId) -> Result<T, Error>) -> String {
        let before = self.rig.world.state_hash();
        let error = call(&mut self.rig.world, self.shooter).unwrap_err();
        assert_eq!(self.rig.world.state_hash(), before);
        error.to_string()
    }

    #[track_caller]
    fn refuses(&mut self, refit: Refit, cause: &str) {
        let error = self.refusal(|world, shooter| world.refit(shooter, refit));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn misfit_is_refused_with_the_adapters_that_would_mend_it() {
    let mut bench = bench();
    let [rail, riser, scope, _, suppressor] = bench.parts;
    bench.refuses(
        Refit::Attach(scope),
        "`scope` fits a `ring` mount, and the weapon has none free: fit `rail` and then `riser` first",
    );
    bench.refuses(
        Refit::AttachAt { attachment: suppressor, mount: 1 },
        "not a `muzzle` one: fit `thread adapter` first",
    );
    bench.refuses(Refit::Detach(rail), "`rail` is not fitted");
    bench.refuses(Refit::Clear(2), "no such mount");
    bench.refuses(Refit::Grip { grip: 0, held: true }, "no such grip");
    bench.attach(&[rail, riser]);
    bench.refuses(Refit::Attach(riser), "`riser` is on it: take that off first");
    let [brake, bayonet] = [("brake", "muzzle"), ("bayonet", "lug")].map(|(name, fits)| Attachment::new(name, fits));
    let [brake, bayonet] = [brake, bayonet].map(|part| bench.rig.world.add_attachment(part).unwrap());
    bench.refuses(Refit::Attach(bayonet), "neither the weapon nor any adapter");
    bench.attach(&[brake]);
    bench.refuses(Refit::Attach(suppressor), "take off `brake` and fit `thread adapter` first");
}

#[test]
fn cycle_of_mounts_is_refused_by_name() {
    let mut bench = bench();
    let parts =
        [adapter("hen", "nest", "shell"), adapter("egg", "shell", "nest"), adapter("spacer", "muzzle", "muzzle")];
    let [hen, egg, spacer] = parts.map(|part| bench.rig.world.add_attachment(part).unwrap());
    bench.refuses(Refit::Attach(hen), "cycle of mounts: `hen` on `egg` on `hen`");
    let both = Shooter::new(bench.weapon, Aim::default()).attachments([egg, hen]);
    assert!(bench.refusal(|world, _| world.add_shooter(both)).contains("cycle of mounts: `egg` on `hen` on `egg`"));
    bench.attach(&[spacer]);
    bench.refuses(Refit::Attach(spacer), "carried by itself");
}

#[test]
fn senseless_weapon_is_refused_by_its_field_and_the_old_one_stays() {
    let mut bench = bench();
    let (id, good) = (bench.weapon, bench.rig.world.weapon(bench.weapon).unwrap().clone());
    type Change = fn(Weapon, f64) -> Weapon;
    let fields: [(&str, Change); 9] = [
        ("rate", |weapon, x| with_action(weapon, Action::Semi, x)),
        ("mass", Weapon::mass),
        ("length", Weapon::length),
        ("impulse", Weapon::impulse),
        ("hand.kp", |weapon, x| weapon.hand(Grip::new(Vec3::ZERO).kp(x))),
        ("sight.zero", |weapon, x| weapon.sight(Sight::new(0.0).zero(x))),
        ("chambers", |weapon, x| weapon.chambers(x as u32)),
        ("compensation", |weapon, x| weapon.compensation(x - 0.1)),
        ("reload_time", |weapon, x| weapon.reload_time(x - 0.1)),
    ];
    for ((field, change), x) in fields.into_iter().flat_map(|field| [0.0, -1.0, f64::NAN, 1e300].map(|x| (field, x))) {
        let bad = change(good.clone(), x);
        assert!(bench.refusal(|world, _| world.add_weapon(bad.clone())).starts_with(&format!("`{field}`")));
        assert!(bench.refusal(|world, _| world.update_weapon(id, bad)).starts_with(&format!("`{field}`")));
    }
    bench.refusal(|world, shooter| world.operate(shooter, Input::Pull, f64::NAN));
    bench.refusal(|world, shooter| world.aim(shooter, Aim::new(Vec3::ZERO, Vec3::ZERO), 0.0));
    bench.refusal(|world, _| world.add_shooter(Shooter::new(id, Aim::default()).rides(true)));
}

#[test]
fn taking_off_a_rail_takes_off_what_it_carries() {
    let mut bench = bench();
    let ([rail, riser, scope, thread, suppressor], bare) = (bench.parts, bench.rig.view(bench.shooter).assembly);
    bench.attach(&[rail, thread, riser, suppressor, scope]);
    assert_eq!(bench.rig.view(bench.shooter).assembly.sight, Some(Sight::new(0.07)));
    near(bench.rig.world.mounts(bench.shooter).unwrap()[4].at, v(0.02, 0.04, 0.0), 1e-15);
    bench.rig.world.refit(bench.shooter, Refit::Detach(rail)).unwrap();
    assert_eq!(bench.fitted(), [thread, suppressor]);
    bench.rig.world.refit(bench.shooter, Refit::Clear(1)).unwrap();
    assert_eq!(bench.rig.view(bench.shooter).assembly, bare);
}

#[test]
fn attachments_may_be_listed_before_their_adapters() {
    let mut bench = bench();
    let [rail, riser, scope, ..] = bench.parts;
    let shooter = Shooter::new(bench.weapon, Aim::default()).attachments([scope, riser, rail]);
    bench.shooter = bench.rig.world.add_shooter(shooter).unwrap();
    assert_eq!(bench.fitted(), [rail, riser, scope]);
}

#[test]
fn suppressor_fitted_in_mid_burst_changes_the_next_shot_and_loses_no_round() {
    let mut bench = bench();
    let loud = bench.rig.play(bench.shooter, &[(0.0, Input::Pull)], 0.5, 60.0).shots();
    let parts = bench.parts;
    bench.attach(&parts[3..]);
    let quiet = bench.rig.run(2.0, 60.0).shots();
    let world = &bench.rig.world;
    let heard = |Fired { discharge, .. }: Fired| {
        ([discharge.flash, discharge.sound].map(|cue| world.cue(cue.unwrap()).unwrap()), discharge.loudness)
    };
    assert_eq!([heard(loud[0]), heard(quiet[0])], [(["bright", "bang"], 1.0), (["dim", "cough"], 0.25)]);
    close(quiet[0].time, 7.0 / 13.3, 1e-12);
    close(quiet[0].velocity.length(), 324.0, 1e-9);
    let view = bench.rig.view(bench.shooter);
    assert_eq!((loud.len(), quiet.len(), view.reserve), (7, 11, Some(13)));
    assert_eq!((view.assembly.accuracy, view.assembly.barrel), (0.001, 0.5));
}

#[test]
fn changed_definition_reaches_every_gun_and_sheds_what_no_longer_fits() {
    let mut bench = bench();
    let [rail, riser, scope, thread, _] = bench.parts;
    bench.attach(&[rail, riser, scope, thread]);
    bench.rig.world.update_attachment(riser, Attachment::new("riser", "rail")).unwrap();
    assert_eq!(bench.fitted(), [rail, thread, riser]);
    let slow = with_action(bench.rig.world.weapon(bench.weapon).unwrap().clone(), Action::Automatic, 2.0);
    bench.rig.world.update_weapon(bench.weapon, slow.mounts([Mount::new("lug", Vec3::ZERO)])).unwrap();
    assert_eq!(bench.fitted(), []);
    assert_eq!(bench.rig.play(bench.shooter, &held(2.0), 3.0, 60.0).shots().len(), 4);
}
