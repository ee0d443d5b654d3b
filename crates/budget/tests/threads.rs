//! An installed budget lasts for the whole process, so this test has a file to itself.

use budget::{Budget, Meter};
use errors::Error;

#[test]
fn a_budget_reaches_the_threads_that_a_solver_starts() {
    let work = || Meter::new(1000, "steps").spend(50);
    let spent = |limit| Err(Error::Budget { limit, unit: "steps" });

    let carried = Budget::new(Some(7)).apply(Budget::current).unwrap();
    assert_eq!(std::thread::spawn(move || carried.apply(work)).join().unwrap(), spent(7));
    assert_eq!(std::thread::spawn(work).join().unwrap(), Ok(()));

    assert!(Budget::new(Some(9)).install());
    assert_eq!(std::thread::spawn(work).join().unwrap(), spent(9));
    assert_eq!(Budget::new(Some(99)).apply(work), Ok(()), "a thread's own budget comes first");
}
