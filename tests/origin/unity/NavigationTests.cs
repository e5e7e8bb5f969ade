// Agents, surfaces and links.

using Unity.AI.Navigation;
using UnityEngine;
using UnityEngine.AI;

sealed class NavigationTests : Fixture
{
    readonly NavMeshAgent agent;

    public NavigationTests()
    {
        Add<NavMeshSurface>().AddData();
        agent = Add<NavMeshAgent>();
        agent.Warp(new Vector3(3, 0, 0));
    }

    public void AnAgentOnANavMeshThatCannotShiftIsNamedWithItsRemedy()
    {
        NavMeshAgent.Meshes.Clear();
        NavMeshAgent.Meshes[new Object()] = Vector3.zero;
        Fly(Jump);
        ExpectLogged("NavMesh that cannot shift", "NavMeshSurface");
    }

#if ENDLESS_AISLE_NAVIGATION
#pragma warning disable 618
    public void AnOffMeshLinkFollows()
    {
        OffMeshLink link = Add<OffMeshLink>();
        Fly(Jump);
        Expect(link.AddedAt, -Jump);
    }
#pragma warning restore 618

    public void AnAgentKeepsItsPlaceItsGoalAndItsSpeed()
    {
        agent.SetDestination(new Vector3(20, 0, 0));
        agent.velocity = new Vector3(2, 0, 0);
        Fly(Jump);  // Its path is still pending in this shift, and has been found by the next.
        agent.hasPath = agent.pathPending;
        agent.pathPending = false;
        Fly(Jump);
        Expect(agent.isOnNavMesh && agent.pathPending, true);
        Expect(agent.nextPosition.x, -797f);
        Expect(agent.transform.position.x, -797f);
        Expect(agent.destination.x, -780f);
        Expect(agent.velocity.x, 2f);
    }

    public void AnAgentThatIsIdleOrStoppedStaysSo()
    {
        agent.isStopped = true;
        Fly(Jump);
        Expect(agent.nextPosition.x, -397f);
        Expect(agent.pathPending, false);
        Expect(agent.isStopped, true);
    }

    public void AnAgentThatIsAnimatedKeepsItsLeadOverItsTransform()
    {
        agent.updatePosition = false;
        agent.transform.position = new Vector3(2.5f, 0, 0);
        Fly(Jump);
        Expect(agent.nextPosition.x, -397f);
        Expect(agent.transform.position.x, -397.5f);
    }

    public void AnAgentOnALinkFinishesIt()
    {
        agent.nextPosition = new Vector3(0, 60, 0);
        agent.LinkEnd = new Vector3(9, 0, 0);
        Fly(Jump);
        Expect(agent.nextPosition, new Vector3(-391, 0, 0));
    }

    public void LinksFollowAndADisabledSurfaceStaysOut()
    {
        NavMeshLink link = Add<NavMeshLink>();
        Add<NavMeshSurface>().enabled = false;
        Fly(Jump);
        Expect(link.AddedAt, -Jump);
        Expect(NavMeshAgent.Meshes.Count, 1);
    }
#endif
}
