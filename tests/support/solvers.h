#pragma once

#include "model/project/slimes/swarm_slime.h"

#include <QTest>

namespace slimewright {

/// Called from `initTestCase_data`, it has every test of a suite run on each of the swarm's
/// solvers.
inline void addSolverRows()
{
    QTest::addColumn<bool>("isBullet");
    QTest::newRow("particles") << false;
    QTest::newRow("bullet") << true;
}

inline SwarmSlime onSolverInTest(SwarmSlime slime)
{
    QFETCH_GLOBAL(const bool, isBullet);
    slime.spheres.solver = isBullet ? SwarmSolver::Bullet : SwarmSolver::Particles;
    return slime;
}

} // namespace slimewright
