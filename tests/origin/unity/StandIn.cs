// As much of Unity as FloatingOrigin.cs uses, with the behaviour that makes shifting hard: a body
// has a pose of its own and wakes when that is set, a joint recomputes its anchor unless told not
// to, and the scene of DontDestroyOnLoad is not listed. Transforms do not rotate or scale.

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public sealed class SerializeField : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int n) { } }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) =>
            new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static bool operator ==(Vector3 a, Vector3 b) =>
            a.x == b.x && a.y == b.y && a.z == b.z;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 && this == (Vector3)other;
        public override int GetHashCode() => x.GetHashCode();
        public override string ToString() => $"({x:R}, {y:R}, {z:R})";
    }

    public struct Quaternion { public float x, y, z, w; }
    public struct LayerMask { public int value { get; set; } }
    public enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }
    public enum ParticleSystemSimulationSpace { Local, World, Custom }

    public class Component
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
    }

    public class MonoBehaviour : Component { }

    public sealed class GameObject
    {
        internal static readonly List<GameObject> All = new List<GameObject>();
        readonly List<Component> components = new List<Component>();

        public GameObject()
        {
            transform = AddComponent<Transform>();
            All.Add(this);
        }

        public Transform transform { get; }
        public Scene scene { get; set; }
        public int layer { get; set; }

        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            components.Add(component);
            return component;
        }

        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        // Only ever called on a root.
        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            All.Where(o => o.transform.root == transform).SelectMany(o => o.components.OfType<T>())
               .ToArray();
    }

    public sealed class Transform : Component
    {
        public Transform parent { get; set; }
        public Vector3 localPosition { get; set; }
        public Transform root => parent?.root ?? this;

        public Vector3 position
        {
            get { return parent == null ? localPosition : parent.position + localPosition; }
            set { localPosition = parent == null ? value : value - parent.position; }
        }
    }

    public sealed class Canvas : Component { public RenderMode renderMode { get; set; } }

    public sealed class Rigidbody : Component
    {
        Vector3 pose;
        bool asleep;
        public Vector3 position { get { return pose; } set { pose = value; asleep = false; } }
        public Quaternion rotation { get; set; }
        public bool IsSleeping() => asleep;
        public void Sleep() => asleep = true;
    }

    public sealed class ArticulationBody : Component { }

    public sealed class Joint : Component
    {
        Vector3 anchor;
        public Rigidbody connectedBody { get; set; }
        public ArticulationBody connectedArticulationBody { get; set; }
        public bool autoConfigureConnectedAnchor { get; set; }

        public Vector3 connectedAnchor
        {
            get { return anchor; }
            set { anchor = autoConfigureConnectedAnchor ? transform.position : value; }
        }
    }

    public static class Physics
    {
        public static void SyncTransforms()
        {
            foreach (Rigidbody body in GameObject.All.Select(o => o.GetComponent<Rigidbody>()))
                if (body != null) body.position = body.transform.position;
        }
    }

    public sealed class ParticleSystem : Component
    {
        public struct Particle { public Vector3 position { get; set; } }

        public sealed class MainModule
        {
            public ParticleSystemSimulationSpace simulationSpace { get; set; }
        }

        Particle[] alive = new Particle[0];
        public MainModule main { get; } = new MainModule();
        public int particleCount => alive.Length;
        public void SetParticles(Particle[] from, int count) => alive = from.Take(count).ToArray();

        public int GetParticles(Particle[] into)
        {
            int count = Math.Min(into.Length, alive.Length);
            Array.Copy(alive, into, count);
            return count;
        }
    }

    public class PointsRenderer : Component
    {
        readonly Vector3[] points = new Vector3[2];
        public int positionCount => points.Length;
        public Vector3 GetPosition(int index) => points[index];
        public void SetPosition(int index, Vector3 position) => points[index] = position;
    }

    public sealed class TrailRenderer : PointsRenderer { }
    public sealed class LineRenderer : PointsRenderer { public bool useWorldSpace { get; set; } }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public int handle { get; set; }
        public bool isLoaded => true;

        public GameObject[] GetRootGameObjects()
        {
            int own = handle;
            return GameObject.All.Where(o => o.scene.handle == own && o.transform.parent == null)
                                 .ToArray();
        }
    }

    public static class SceneManager
    {
        public static int sceneCount => 2;
        public static Scene GetSceneAt(int index) => new Scene { handle = index };
    }
}
