//! What a session holds, and whether it still counts.

use domain::{Member, StaffId};
use serde::{Deserialize, Serialize};
use store::Conn;

use crate::Result;

/// It lasts until its holder's password changes, or they are deactivated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    staff: StaffId,
    epoch: i64,
}

/// For the server's own use, once it knows who someone is.
pub async fn pass(conn: &mut Conn, staff: StaffId) -> Result<Pass> {
    let (epoch,) = conn.query("SELECT epoch FROM staff WHERE id = $1").bind(staff).one().await?;
    Ok(Pass { staff, epoch })
}

/// None once the pass has ended.
pub async fn holder(conn: &mut Conn, pass: Pass) -> Result<Option<Member>> {
    let query = conn.query(
        "SELECT id, shop, name, username, role, skills, active FROM staff WHERE id = $1 AND epoch = $2 AND active",
    );
    Ok(query.bind(pass.staff).bind(pass.epoch).optional().await?.map(super::from_row))
}
