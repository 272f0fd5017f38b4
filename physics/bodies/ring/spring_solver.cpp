#include "physics/bodies/ring/spring_solver.h"

#include "physics/bodies/ring/bullet_ring.h"
#include "physics/world/bullet_vectors.h"

namespace slimewright {

SpringJoint::SpringJoint(btRigidBody& first, btRigidBody& second, double restLength,
                         double biasRate)
    : btTypedConstraint(D6_SPRING_CONSTRAINT_TYPE, first, second)
    , m_restLength(static_cast<btScalar>(restLength))
    , m_biasRate(static_cast<btScalar>(biasRate))
{
}

void SpringJoint::getInfo1(btConstraintInfo1* info)
{
    info->m_numConstraintRows = 1;
    info->nub = 5;
}

void SpringJoint::getInfo2(btConstraintInfo2* info)
{
    const btVector3 offset = m_rbB.getCenterOfMassPosition() - m_rbA.getCenterOfMassPosition();
    const btScalar length = offset.length();
    const btVector3 along =
        length < BulletRingRules::shortestSpring ? btVector3(1, 0, 0) : offset / length;
    info->m_J1linearAxis[0] = -along.x();
    info->m_J1linearAxis[1] = -along.y();
    info->m_J2linearAxis[0] = along.x();
    info->m_J2linearAxis[1] = along.y();
    info->m_constraintError[0] = m_biasRate * (m_restLength - length);
}

SpringSolver::SpringSolver(const SoftSpring& spring)
    : m_spring(spring)
{
}

void SpringSolver::setAreaRow(AreaRow row, std::size_t segments)
{
    m_areaRow = std::move(row);
    m_velocities.resize(segments);
}

btScalar SpringSolver::solveGroupCacheFriendlySetup(btCollisionObject** bodies, int bodyCount,
                                                    btPersistentManifold** manifolds,
                                                    int manifoldCount, btTypedConstraint** joints,
                                                    int jointCount, const btContactSolverInfo& info,
                                                    btIDebugDraw* drawer)
{
    // Bullet's own setup forgets them.
    m_lastImpulses.clear();
    for (btTypedConstraint* joint : std::span(joints, static_cast<std::size_t>(jointCount))) {
        m_lastImpulses.push_back(joint->internalGetAppliedImpulse());
    }
    const btScalar residual = btSequentialImpulseConstraintSolver::solveGroupCacheFriendlySetup(
        bodies, bodyCount, manifolds, manifoldCount, joints, jointCount, info, drawer);

    const auto massScale = static_cast<btScalar>(m_spring.massScale);
    for (int index = 0; index < jointCount; ++index) {
        btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[index];
        row.m_rhs *= massScale;
        row.m_jacDiagABInv *= massScale;
        row.m_cfm = static_cast<btScalar>(m_spring.impulseScale);

        const btScalar impulse = m_lastImpulses[static_cast<std::size_t>(index)];
        row.m_appliedImpulse = impulse;
        btSolverBody& first = m_tmpSolverBodyPool[row.m_solverBodyIdA];
        btSolverBody& second = m_tmpSolverBodyPool[row.m_solverBodyIdB];
        first.m_deltaLinearVelocity += row.m_contactNormal1 * first.m_invMass * impulse;
        second.m_deltaLinearVelocity += row.m_contactNormal2 * second.m_invMass * impulse;
    }
    return residual;
}

btScalar SpringSolver::solveSingleIteration(int iteration, btCollisionObject** bodies,
                                            int bodyCount, btPersistentManifold** manifolds,
                                            int manifoldCount, btTypedConstraint** joints,
                                            int jointCount, const btContactSolverInfo& info,
                                            btIDebugDraw* drawer)
{
    if (m_areaRow) {
        solveArea(*m_areaRow);
    }
    return btSequentialImpulseConstraintSolver::solveSingleIteration(
        iteration, bodies, bodyCount, manifolds, manifoldCount, joints, jointCount, info, drawer);
}

void SpringSolver::solveArea(AreaRow& row)
{
    for (std::size_t index = 0; index < m_velocities.size(); ++index) {
        const btSolverBody& body = m_tmpSolverBodyPool[static_cast<int>(index)];
        m_velocities[index] = fromBullet(body.m_linearVelocity + body.m_deltaLinearVelocity);
    }
    row.solve(m_velocities);
    for (std::size_t index = 0; index < m_velocities.size(); ++index) {
        btSolverBody& body = m_tmpSolverBodyPool[static_cast<int>(index)];
        body.m_deltaLinearVelocity = toBullet({m_velocities[index], 0.0}) - body.m_linearVelocity;
    }
}

} // namespace slimewright
