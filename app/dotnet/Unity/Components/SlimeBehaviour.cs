using System;
using Slimewright.Portable;
using UnityEngine;
using UnityEngine.Events;

namespace Slimewright
{
    /// <summary>
    /// What <see cref="Slime3D"/> and <see cref="Slime2D"/> share. Each plays a game of its own,
    /// from when it is enabled until it is disabled, and keeps its object at the slime's foot.
    /// </summary>
    public abstract class SlimeBehaviour : MonoBehaviour
    {
        /// <summary>The export, or null for the built-in slimes.</summary>
        [Tooltip("SlimewrightGame.bytes, from the Unity export, or none for the built-in slimes.")]
        public TextAsset export;

        /// <summary>The name of one of the export's slimes, or empty for the player's.</summary>
        [Tooltip("The name of a slime. Leave it empty for the project's player.")]
        public string slimeName = "";

        /// <summary>Those that are set as the slime starts.</summary>
        [Tooltip("Parameters to set as the slime starts, such as jump.maxHeight or look.colour.")]
        public SlimeParameter[] parameters = new SlimeParameter[0];

        /// <summary>The layers whose colliders are solid to the slime.</summary>
        [Tooltip("The layers whose colliders are solid to the slime.")]
        public LayerMask solidLayers = ~0;

        /// <summary>The layers whose colliders the slime climbs.</summary>
        [Tooltip("The layers whose colliders the slime climbs.")]
        public LayerMask climbableLayers = 0;

        /// <summary>A slime that falls below it begins again.</summary>
        [Tooltip("A slime that falls below this height begins again where it started.")]
        public float fallHeight = -1000f;

        /// <summary>For the body, in place of the package's.</summary>
        [Tooltip("For the body, in place of the package's. The slime's colour is in its vertices.")]
        public Material material;

        /// <summary>It is given each event's type and amount.</summary>
        [Tooltip("It is given each event's type, such as jump, land or crushed, and its amount.")]
        public UnityEvent<string, float> onEvent = new UnityEvent<string, float>();

        private SlimePlayer m_player;
        private SlimeRenderer m_renderer;
        private Buttons m_held, m_pressed;

        /// <summary>
        /// The buttons that are held. One that is let go before the next step still counts for that
        /// step.
        /// </summary>
        public Buttons Buttons
        {
            get { return m_held; }
            set
            {
                m_pressed |= value & ~m_held;
                m_held = value;
            }
        }

        /// <summary>
        /// It is false while this is disabled, as it is after a failure to start.
        /// </summary>
        public bool IsPlaying => m_player != null;

        /// <summary>The binding's game, which has the library's axes.</summary>
        public Game Game => Player.Game;

        /// <summary>The binding's slime, for its parameters and its status.</summary>
        public Slime Slime => Game.FirstSlime;

        internal SlimePlayer Player
        {
            get
            {
                if (m_player == null)
                {
                    throw new InvalidOperationException(
                        $"The slime of \"{name}\" plays only from Start on, and while enabled.");
                }
                return m_player;
            }
        }

        internal abstract GameMode Mode { get; }

        /// <summary>Where the object is, in the library's axes.</summary>
        internal abstract Vector3d Foot { get; set; }

        /// <summary>
        /// Begins again where the object is, with the present export, name and parameters.
        /// </summary>
        public void Restart()
        {
            enabled = false;
            enabled = true;
        }

        internal bool IsClimbable(Component collider) =>
            (climbableLayers.value & 1 << collider.gameObject.layer) != 0;

        internal bool IsSolid(Component collider) =>
            (solidLayers.value & 1 << collider.gameObject.layer) != 0 &&
            collider.gameObject.activeInHierarchy && !collider.transform.IsChildOf(transform);

        internal void WarnOfIgnored(Component collider, string reason) => Debug.LogWarning(
            $"The slime of \"{name}\" ignores the collider of \"{collider.name}\". {reason}",
            collider);

        internal abstract IColliderMirror MakeMirror();

        internal abstract GameInput Steering();

        internal abstract SlimeMeshes Animate(double blend);

        /// <summary>Starts the game.</summary>
        protected void OnEnable()
        {
            Game game = null;
            try
            {
                game = ExportCache.Load(export != null ? export.bytes : null).Start(new GameSetup
                {
                    IsOwnWorld = true,
                    Slime = slimeName,
                    Start = Foot,
                    FallHeight = fallHeight,
                });
                if (game.Summary.Mode != Mode)
                {
                    throw new NotSupportedException(
                        "A swarm needs a Slime3D, and a ring or a contour slime needs a Slime2D.");
                }
                foreach (SlimeParameter parameter in parameters)
                {
                    game.FirstSlime.SetText(parameter.key, parameter.value);
                }
                m_player = new SlimePlayer(game, MakeMirror());
                m_renderer = new SlimeRenderer();
            }
            catch (Exception cause)
                when (cause is SlimewrightException || cause is NotSupportedException)
            {
                game?.Dispose();
                FailToStart(cause.Message);
            }
            catch (DllNotFoundException)
            {
                FailToStart("Slimewright's library runs only on Windows and Linux, for x86-64.");
            }
        }

        /// <summary>Ends the game.</summary>
        protected void OnDisable()
        {
            m_player?.Game.Dispose();
            m_renderer?.Dispose();
            m_player = null;
            m_renderer = null;
        }

        /// <summary>Plays one tick, and raises its events.</summary>
        protected void FixedUpdate()
        {
            SlimePlayer player = Player;
            GameInput input = Steering();
            input.Buttons = m_held | m_pressed;
            m_pressed = Buttons.None;
            player.Step(input, Time.fixedDeltaTime);
            // A listener may disable this, which ends the game.
            for (int index = 0; player == m_player && index < player.Events.Count; ++index)
            {
                onEvent.Invoke(player.Events[index].Type, (float)player.Events[index].Amount);
            }
        }

        /// <summary>
        /// Moves the object and draws the slime, before cameras follow in LateUpdate.
        /// </summary>
        protected void Update()
        {
            double sinceStep = Time.timeAsDouble - Time.fixedTimeAsDouble;
            double blend = Math.Min(Math.Max(sinceStep / Time.fixedDeltaTime, 0), 1);
            Foot = Player.FootAt(blend);
            m_renderer.Draw(Animate(blend), material, gameObject.layer);
        }

        private void FailToStart(string reason)
        {
            Debug.LogError($"The slime of \"{name}\" cannot start. {reason}", this);
            enabled = false;
        }
    }
}
