@tool
@icon("look/icon.svg")
class_name Slime2D
extends AnimatableBody2D
## A ring or a contour slime that plays among the scene's own colliders.
##
## The node's position is the slime's foot. It meets the bodies in its
## [member CollisionObject2D.collision_mask], and areas see it as a round body in its
## [member CollisionObject2D.collision_layer]. It climbs bodies in the group
## [code]slimewright_climbable[/code].

## Any of the runtime's events, such as "jump", "land", "flip", "died" or "crushed".
signal happened(type: String, subject: String, amount: float)
## [param height] is in metres.
signal jumped(height: float)
## [param speed] is in m/s.
signal landed(speed: float)
## A collider has left it no room.
signal crushed
## It begins again where it first was. [param cause] is a word such as "collapse".
signal died(cause: String)

enum State { IDLE, MOVING, SURGING, CHARGING, AIRBORNE, ATTACHED }

const _Actions := preload("play/actions.gd")
const _Driver := preload("world/slime_driver.gd")
const _Mirror := preload("world/mirror_2d.gd")
const _View := preload("look/drawing_view.gd")

## With none, it uses the export that the add-on came with.
@export var data: SlimewrightData:
	set(value):
		data = value
		_driver.data = value
		_driver.restart()
		notify_property_list_changed()
## One of the project's slimes. With none, it is the player's, or else the first that is 2D.
@export var slime := "":
	set(value):
		slime = value
		_driver.slime = value
		_driver.restart()
## Whether the [code]slime_[/code] actions of the input map steer it. If not, set [member move] and
## [member buttons] from a script.
@export var is_player := true
## The slime's own sizes and speeds are in metres.
@export_range(1.0, 1000.0, 1.0, "or_greater") var pixels_per_metre := 100.0:
	set(value):
		pixels_per_metre = maxf(value, 1.0)
		_driver.restart()

## Where it is steered, from -1 to 1 along each axis. Y is down, and counts while it climbs.
var move := Vector2.ZERO
## Those that are held, such as [constant SlimewrightRuntime.BUTTON_JUMP].
var buttons := 0

var _driver := _Driver.new(SlimewrightRuntime.MODE_STAGE)
var _view := _View.new()
var _shape := CircleShape2D.new()
var _shape_owner := create_shape_owner(self)
var _last_position := Vector2.ZERO
var _joined_mask := 0


## In kg·pixels/s, as for a [RigidBody2D].
func apply_impulse(impulse: Vector2) -> void:
	_driver.push(&"slime_apply_impulse", _to_metres(impulse))


## In pixels/s.
func set_velocity(velocity: Vector2) -> void:
	_driver.push(&"slime_set_velocity", _to_metres(velocity))


## In pixels/s, with that of whatever it rides.
func get_velocity() -> Vector2:
	return _to_pixels(_driver.get_status().get("velocity", Vector3.ZERO))


## Puts its foot there, at rest. Setting the node's position does the same.
func teleport(place: Vector2) -> void:
	_driver.handle(&"slime_teleport", [_to_metres(place)])
	global_position = place
	_last_position = position
	reset_physics_interpolation()


func is_on_ground() -> bool:
	return _driver.get_status().get("is_on_ground", false)


func get_state() -> State:
	return _driver.get_status().get("state", State.IDLE)


## In kg.
func get_mass() -> float:
	return _driver.get_status().get("mass", 0.0)


## Each has a [code]position[/code], a [code]normal[/code] and the [code]collider[/code] that it
## touches.
func get_contacts() -> Array[Dictionary]:
	var contacts := _driver.get_contacts()
	for contact in contacts:
		contact.position = _to_pixels(contact.position)
		contact.normal = _to_pixels(contact.normal).normalized()
	return contacts


## [param key] is as in Slimewright's Inspector, such as "world.gravity". The value is a
## number, a bool, a colour or a text. It gives false, and reports an error, if it cannot be set.
func set_parameter(key: String, value: Variant) -> bool:
	return _driver.set_parameter(key, value)


func get_parameter(key: String) -> Variant:
	return _driver.get_parameter(key)


## Turns into another of the project's slimes, which has the same kind of body.
func blend_to(other: String, seconds: float) -> bool:
	return _driver.blend_to(other, seconds)


## Call it after changing the segments of a shape that is already in the scene.
func refresh_colliders() -> void:
	_driver.refresh_colliders()


func _notification(what: int) -> void:
	# A script that extends this one need not call up to an _init.
	if what == NOTIFICATION_ENTER_TREE and _driver.get_parent() == null:
		_assemble()
	elif what == NOTIFICATION_PREDELETE and _driver.get_parent() == null:
		_driver.free()
		_view.free()


func _validate_property(property: Dictionary) -> void:
	if property.name == "slime" and Engine.is_editor_hint():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_driver.get_choices()).trim_prefix(",")
	elif property.name == "sync_to_physics":
		property.usage = PROPERTY_USAGE_NONE


func _assemble() -> void:
	sync_to_physics = false
	shape_owner_add_shape(_shape_owner, _shape)
	_driver.join_world = _join_world
	_driver.catching_up.connect(_catch_up)
	_driver.steering.connect(_steer)
	_driver.stepped.connect(_follow)
	_driver.happened.connect(_announce)
	_driver.drawing.connect(_show_slime)
	add_child(_view, false, INTERNAL_MODE_FRONT)
	add_child(_driver, false, INTERNAL_MODE_FRONT)


func _join_world() -> void:
	var mirror := _Mirror.new()
	mirror.space = get_world_2d().space
	mirror.mask = collision_mask
	mirror.pixels_per_metre = pixels_per_metre
	_joined_mask = collision_mask
	_last_position = position
	_driver.join(mirror, pixels_per_metre, _to_metres(global_position))


## Only a change of its own position counts as a move, and not one of its parent's.
func _catch_up() -> void:
	if not position.is_equal_approx(_last_position):
		teleport(global_position)


func _steer() -> void:
	if collision_mask != _joined_mask:
		_driver.restart()
	if is_player:
		move = _Actions.get_axes()
		buttons = _Actions.get_buttons(_Actions.BUTTONS_IN_2D)
	_driver.set_input(move, buttons)


func _follow(status: Dictionary) -> void:
	global_position = _to_pixels(status.position)
	_last_position = position
	# The disc fits inside the slime, so that it does not press on a body that the slime is on.
	var size: Vector3 = status.high - status.low
	_shape.radius = maxf(0.45 * minf(size.x, size.y) * pixels_per_metre, 1.0)
	shape_owner_set_transform(_shape_owner, Transform2D(0.0, to_local(_to_pixels(status.centre))))


func _announce(type: String, subject: String, amount: float) -> void:
	happened.emit(type, subject, amount)
	match type:
		"jump", "coyoteJump":
			jumped.emit(amount)
		"land":
			landed.emit(amount)
		"crushed":
			crushed.emit()
		"died":
			died.emit(subject)


func _show_slime(game: int, id: int, blend: float) -> void:
	var picture := SlimewrightRuntime.slime_drawing(game, id, pixels_per_metre, _View.get_pixel_ratio(_view), blend)
	var centre := Vector3(picture.centre.x, picture.centre.y, 0.0)
	if Engine.is_editor_hint():
		_view.position = _to_pixels(centre)
	else:
		_view.global_transform = Transform2D(0.0, _to_pixels(centre))
	_view.show_batches(game, picture.batches)


func _to_metres(pixels: Vector2) -> Vector3:
	return Vector3(pixels.x, -pixels.y, 0.0) / pixels_per_metre


func _to_pixels(metres: Vector3) -> Vector2:
	return Vector2(metres.x, -metres.y) * pixels_per_metre
