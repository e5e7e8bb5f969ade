// A floating origin for Unity, in one file. MIT licence, the Endless Aisle authors.
// It is compiled and tested with Mono against a stand-in for Unity. It has not run inside Unity.
//
// Add one FloatingOrigin to the scene and give it the camera as its focus. When the focus strays,
// whole metres are taken from every root object and added to an origin that is held in integers.
// Rigid bodies, joints to the world, particles, trails and lines follow. Anything of your own that
// stores a Vector3 position must subtract the shift in a Shifted handler, or store a WorldPosition.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace EndlessAisle
{
    /// <summary>One axis of a WorldPosition: a 32 m cell, and an offset in [0, 32).</summary>
    [Serializable]
    public struct WorldCoordinate : IEquatable<WorldCoordinate>
    {
        const int CellSize = 32;
        const long MaxCell = (1L << 62) - 1;
        const float LastOffset = CellSize - 1f / (1 << 19);

        [SerializeField] long cell;
        [SerializeField] float offset;

        WorldCoordinate(long cell, float offset)
        {
            this.cell = cell;
            this.offset = offset;
        }

        /// <summary>Stops at the edge of the world, 1.47e20 m out. NaN moves it nowhere.</summary>
        public WorldCoordinate Plus(double metres)
        {
            if (double.IsNaN(metres)) return this;
            var edge = metres < 0
                ? new WorldCoordinate(-MaxCell, 0) : new WorldCoordinate(MaxCell, LastOffset);
            if (Math.Abs(metres) / CellSize >= long.MaxValue) return edge;

            // Whole cells come off first, which is exact, so that the sum sees only small numbers.
            long cells = (long)(metres / CellSize);
            double sum = offset + (metres - (double)cells * CellSize);
            int carry = sum < 0 ? -1 : sum >= CellSize ? 1 : 0;
            float rest = (float)(sum - carry * CellSize);
            bool onBorder = rest >= CellSize;  // Narrowing can round up to the border itself.
            cells += onBorder ? carry + 1 : carry;
            if (cells > MaxCell - cell || cells < -MaxCell - cell) return edge;
            return new WorldCoordinate(cell + cells, onBorder ? 0 : rest);
        }

        public double MetresFrom(WorldCoordinate other) =>
            (double)(cell - other.cell) * CellSize + ((double)offset - other.offset);

        internal WorldCoordinate Rounded()
        {
            double whole = Math.Round(offset, MidpointRounding.AwayFromZero);
            WorldCoordinate nearest = new WorldCoordinate(cell, 0).Plus(whole);
            return new WorldCoordinate(nearest.cell, (float)Math.Floor(nearest.offset));
        }

        internal void Write(BinaryWriter writer)
        {
            writer.Write(cell);
            writer.Write(offset);
        }

        internal static bool TryRead(byte[] bytes, int at, out WorldCoordinate coordinate)
        {
            using (var reader = new BinaryReader(new MemoryStream(bytes, at, 12)))
                coordinate = new WorldCoordinate(reader.ReadInt64(), reader.ReadSingle());
            bool negative = bytes[at + 11] >= 0x80;  // The sign bit, since -0 is not allowed.
            return coordinate.cell >= -MaxCell && coordinate.cell <= MaxCell && !negative &&
                   coordinate.offset < CellSize;
        }

        public bool Equals(WorldCoordinate other) =>
            cell == other.cell && offset.Equals(other.offset);
        public override bool Equals(object obj) =>
            obj is WorldCoordinate && Equals((WorldCoordinate)obj);
        public override int GetHashCode() => cell.GetHashCode() * 31 + offset.GetHashCode();
        public static bool operator ==(WorldCoordinate a, WorldCoordinate b) => a.Equals(b);
        public static bool operator !=(WorldCoordinate a, WorldCoordinate b) => !a.Equals(b);

        /// <summary>Metres, to six decimals.</summary>
        public override string ToString() => ((decimal)cell * CellSize + (decimal)(double)offset)
            .ToString("0.######", CultureInfo.InvariantCulture);
    }

    /// <summary>An absolute position, good to 2 µm anywhere. Save and send these.</summary>
    [Serializable]
    public struct WorldPosition : IEquatable<WorldPosition>
    {
        [SerializeField] WorldCoordinate x, y, z;

        public WorldPosition(WorldCoordinate x, WorldCoordinate y, WorldCoordinate z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public WorldCoordinate X => x;
        public WorldCoordinate Y => y;
        public WorldCoordinate Z => z;

        public static WorldPosition FromMetres(double x, double y, double z) =>
            new WorldPosition().Plus(x, y, z);

        public WorldPosition Plus(double dx, double dy, double dz) =>
            new WorldPosition(x.Plus(dx), y.Plus(dy), z.Plus(dz));

        public double DistanceTo(WorldPosition other)
        {
            double dx = x.MetresFrom(other.x), dy = y.MetresFrom(other.y);
            double dz = z.MetresFrom(other.z);
            return Math.Sqrt(dx * dx + dy * dy + dz * dz);
        }

        /// <summary>38 bytes, as the C++ library's encode_exact writes for 32 m cells.</summary>
        public byte[] ToBytes()
        {
            var bytes = new byte[38];
            using (var writer = new BinaryWriter(new MemoryStream(bytes)))
            {
                writer.Write(new byte[] { 1, 5 });
                x.Write(writer);
                y.Write(writer);
                z.Write(writer);
            }
            return bytes;
        }

        /// <summary>False for any bytes that ToBytes could not have written.</summary>
        public static bool TryFromBytes(byte[] bytes, out WorldPosition position)
        {
            position = new WorldPosition();
            if (bytes == null || bytes.Length != 38 || bytes[0] != 1 || bytes[1] != 5) return false;
            var read = new WorldPosition();
            if (!WorldCoordinate.TryRead(bytes, 2, out read.x) ||
                !WorldCoordinate.TryRead(bytes, 14, out read.y) ||
                !WorldCoordinate.TryRead(bytes, 26, out read.z)) return false;
            position = read;
            return true;
        }

        public bool Equals(WorldPosition other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object obj) =>
            obj is WorldPosition && Equals((WorldPosition)obj);
        public override int GetHashCode() =>
            (x.GetHashCode() * 31 + y.GetHashCode()) * 31 + z.GetHashCode();
        public static bool operator ==(WorldPosition a, WorldPosition b) => a.Equals(b);
        public static bool operator !=(WorldPosition a, WorldPosition b) => !a.Equals(b);
        public override string ToString() =>
            x.ToString() + "," + y.ToString() + "," + z.ToString();
    }

    public enum ShiftShape
    {
        /// <summary>Past the threshold across the ground: shifts X and Z to the focus.</summary>
        Ring,
        /// <summary>Past the threshold in 3D: shifts to the focus.</summary>
        Sphere,
        /// <summary>At the threshold on any axis: shifts by multiples of it.</summary>
        AxisStep,
        /// <summary>At the threshold along Z: shifts Z to the focus.</summary>
        Forward,
    }

    /// <summary>When to shift, and by how much.</summary>
    [Serializable]
    public sealed class ShiftPolicy
    {
        public ShiftShape shape;
        public float threshold = 300;
        [Tooltip("An axis that the shape ignores still shifts at this size.")]
        public float ignoredAxisLimit = 4096;

        /// <summary>Whole metres. Zero if no shift is due, or the focus is not finite.</summary>
        public Vector3 ShiftFor(Vector3 at)
        {
            double size = Length(at.x, at.y, at.z);
            if (double.IsNaN(size) || double.IsInfinity(size)) return Vector3.zero;
            Vector3 by = shape == ShiftShape.Ring ? Ring(at)
                       : shape == ShiftShape.Sphere ? Sphere(at)
                       : shape == ShiftShape.AxisStep ? AxisStep(at)
                       : Forward(at);
            return new Vector3(Whole(by.x), Whole(by.y), Whole(by.z));
        }

        Vector3 Ring(Vector3 at) => Length(at.x, 0, at.z) > threshold
            ? new Vector3(at.x, Ignored(at.y), at.z) : new Vector3(0, Ignored(at.y), 0);

        Vector3 Sphere(Vector3 at) => Length(at.x, at.y, at.z) > threshold ? at : Vector3.zero;

        Vector3 AxisStep(Vector3 at) =>
            Math.Max(Math.Abs(at.x), Math.Max(Math.Abs(at.y), Math.Abs(at.z))) >= threshold
                ? new Vector3(Steps(at.x), Steps(at.y), Steps(at.z)) : Vector3.zero;

        Vector3 Forward(Vector3 at) =>
            new Vector3(Ignored(at.x), Ignored(at.y), Math.Abs(at.z) >= threshold ? at.z : 0);

        float Ignored(float at) => Math.Abs(at) >= ignoredAxisLimit ? at : 0;
        float Steps(float at) => (float)(at - at % Math.Max(1, Math.Floor(threshold)));
        static float Whole(float at) => (float)Math.Round(at, MidpointRounding.AwayFromZero);
        static double Length(double x, double y, double z) => Math.Sqrt(x * x + y * y + z * z);
    }

    [DefaultExecutionOrder(10000)]  // After every script that moves things.
    [DisallowMultipleComponent]
    public sealed class FloatingOrigin : MonoBehaviour
    {
        [Tooltip("What stays near zero, usually the camera. If empty, this object.")]
        public Transform focus;
        public ShiftPolicy policy = new ShiftPolicy();
        [Tooltip("Root objects on these layers stay where they are, with their children.")]
        public LayerMask ignoredLayers;
        [Tooltip("So do these root objects.")]
        public List<GameObject> ignoredRoots = new List<GameObject>();

        readonly List<GameObject> roots = new List<GameObject>();
        readonly List<BodyState> bodies = new List<BodyState>();
        ParticleSystem.Particle[] particles = new ParticleSystem.Particle[0];
        WorldPosition? lastPlace;

        /// <summary>Everything has moved: subtract this from each position that you hold.</summary>
        public event Action<Vector3> Shifted;

        /// <summary>Only the focus has moved: place everything else again with ToEngine.</summary>
        public event Action Reseated;

        /// <summary>Where Unity's zero is in the world, always on whole metres.</summary>
        public WorldPosition Origin { get; private set; }

        /// <summary>The metres that the focus has travelled, not counting teleports.</summary>
        public double Odometer { get; private set; }

        Transform Focus => focus != null ? focus : transform;

        public WorldPosition ToWorld(Vector3 position) =>
            Origin.Plus(position.x, position.y, position.z);

        public Vector3 ToEngine(WorldPosition place) => new Vector3(
            (float)place.X.MetresFrom(Origin.X), (float)place.Y.MetresFrom(Origin.Y),
            (float)place.Z.MetresFrom(Origin.Z));

        /// <summary>Seats the origin afresh, and puts the focus at that place.</summary>
        public void Teleport(WorldPosition place)
        {
            Origin = new WorldPosition(place.X.Rounded(), place.Y.Rounded(), place.Z.Rounded());
            Transform root = Focus.root;
            root.position = Vector3.zero;  // So that the focus's position is its offset from there.
            root.position = ToEngine(place) - Focus.position;
            Physics.SyncTransforms();
            lastPlace = place;
            Reseated?.Invoke();
        }

        /// <summary>Starts a new run: a teleport that also clears the odometer.</summary>
        public void Restart(WorldPosition start)
        {
            Odometer = 0;
            Teleport(start);
        }

        void LateUpdate()
        {
            Vector3 at = Focus.position;
            if (float.IsNaN(at.x + at.y + at.z) || float.IsInfinity(at.x + at.y + at.z)) return;
            WorldPosition place = ToWorld(at);
            Odometer += place.DistanceTo(lastPlace ?? place);
            lastPlace = place;

            Vector3 shift = policy.ShiftFor(at);
            if (shift == Vector3.zero) return;
            Origin = Origin.Plus(shift.x, shift.y, shift.z);
            Origin = new WorldPosition(Origin.X.Rounded(), Origin.Y.Rounded(), Origin.Z.Rounded());
            ShiftScenes(shift);
            Shifted?.Invoke(shift);
        }

        void ShiftScenes(Vector3 shift)
        {
            FindRoots();
            // An interpolated body's transform lags behind it, so bodies are read first, set last.
            bodies.Clear();
            foreach (GameObject root in roots)
                foreach (Rigidbody body in root.GetComponentsInChildren<Rigidbody>(false))
                    bodies.Add(new BodyState(body));

            foreach (GameObject root in roots)
            {
                root.transform.position -= shift;
                ShiftJoints(root, shift);
                ShiftParticles(root, shift);
                ShiftTrailsAndLines(root, shift);
            }
            Physics.SyncTransforms();
            foreach (BodyState body in bodies) body.Restore(shift);
        }

        void FindRoots()
        {
            // The scene of DontDestroyOnLoad objects is not listed, but can be reached from one.
            var scenes = new HashSet<Scene> { gameObject.scene, Focus.gameObject.scene };
            for (int i = 0; i < SceneManager.sceneCount; i++) scenes.Add(SceneManager.GetSceneAt(i));

            // The focus always shifts. If it did not, a shift would be due in every frame.
            GameObject focusRoot = Focus.root.gameObject;
            roots.Clear();
            roots.Add(focusRoot);
            foreach (Scene scene in scenes)
            {
                if (!scene.isLoaded) continue;
                foreach (GameObject root in scene.GetRootGameObjects())
                    if (root != focusRoot && !IsIgnored(root)) roots.Add(root);
            }
        }

        bool IsIgnored(GameObject root)
        {
            Canvas canvas = root.GetComponent<Canvas>();
            if (canvas != null && canvas.renderMode != RenderMode.WorldSpace) return true;
            return (ignoredLayers.value & (1 << root.layer)) != 0 || ignoredRoots.Contains(root);
        }

        // A joint with no other body is anchored to the world, at a position in Unity's space.
        static void ShiftJoints(GameObject root, Vector3 shift)
        {
            foreach (Joint joint in root.GetComponentsInChildren<Joint>(true))
            {
                if (joint.connectedBody != null) continue;
#if UNITY_2020_2_OR_NEWER
                if (joint.connectedArticulationBody != null) continue;
#endif
                Vector3 anchor = joint.connectedAnchor;
                joint.autoConfigureConnectedAnchor = false;
                joint.connectedAnchor = anchor - shift;
            }
        }

        void ShiftParticles(GameObject root, Vector3 shift)
        {
            foreach (ParticleSystem system in root.GetComponentsInChildren<ParticleSystem>(true))
            {
                if (system.main.simulationSpace != ParticleSystemSimulationSpace.World) continue;
                if (particles.Length < system.particleCount)
                    particles = new ParticleSystem.Particle[system.particleCount];
                int count = system.GetParticles(particles);
                for (int i = 0; i < count; i++) particles[i].position -= shift;
                system.SetParticles(particles, count);
            }
        }

        static void ShiftTrailsAndLines(GameObject root, Vector3 shift)
        {
            foreach (TrailRenderer trail in root.GetComponentsInChildren<TrailRenderer>(true))
                for (int i = 0; i < trail.positionCount; i++)
                    trail.SetPosition(i, trail.GetPosition(i) - shift);

            foreach (LineRenderer line in root.GetComponentsInChildren<LineRenderer>(true))
                for (int i = 0; line.useWorldSpace && i < line.positionCount; i++)
                    line.SetPosition(i, line.GetPosition(i) - shift);
        }

        sealed class BodyState
        {
            readonly Rigidbody body;
            readonly Vector3 position;
            readonly Quaternion rotation;
            readonly bool asleep;

            public BodyState(Rigidbody body)
            {
                this.body = body;
                position = body.position;
                rotation = body.rotation;
                asleep = body.IsSleeping();
            }

            public void Restore(Vector3 shift)
            {
                body.position = position - shift;  // MovePosition would sweep it through the scene.
                body.rotation = rotation;
                if (asleep) body.Sleep();
            }
        }
    }
}
