extends "suite.gd"
## Slime2D, as a ring and as a contour slime, in scenes that are made only of Godot's own nodes.

const _BODIES: Array[String] = ["ring", "contour"]


func test_keys_take_it_through_an_area_to_a_wall() -> void:
	_add_box(Vector2(4000, 100), Vector2(0, 50))
	_add_box(Vector2(100, 900), Vector2(650, -450))
	var area := _add_box(Vector2(50, 50), Vector2(300, -40), Area2D.new()) as Area2D
	var entered := []
	area.body_entered.connect(func(seen: Node) -> void: entered.append(seen))
	for body in _BODIES:
		var slime := _add_slime(body, Vector2.ZERO)
		entered.clear()
		await hold_key(KEY_D, 4.0)
		check_near(slime.position.x, 540.0, 45.0, body + "'s place at the wall")
		check(entered == [slime], entered)
		slime.free()


func test_it_climbs_what_is_in_the_group_and_comes_down_again() -> void:
	_add_box(Vector2(4000, 100), Vector2(0, 50))
	_add_box(Vector2(100, 2000), Vector2(150, -1000)).add_to_group(&"slimewright_climbable")
	for body in _BODIES:
		var slime := _add_slime(body, Vector2.ZERO)
		await hold_key(KEY_D, 2.0)
		check(slime.get_state() == Slime2D.State.ATTACHED and slime.position.y < -200.0, slime.position)
		await hold_key(KEY_S, 3.0)
		check(slime.is_on_ground(), slime.position)
		slime.free()


func test_it_rides_a_lift_and_is_knocked_up_and_left() -> void:
	for body in _BODIES:
		var lift := _add_box(Vector2(3000, 40), Vector2(0, 20), AnimatableBody2D.new())
		var slime := _add_slime(body, Vector2.ZERO)
		await wait(1.0)
		await wait(2.0, func(time: float) -> void: lift.position = Vector2(0, 20.0 - 100.0 * time))
		await wait(1.0)
		check_near(slime.position.y, -200.0, 4.0, body + "'s height on the lift")
		slime.apply_impulse(Vector2(-300, -500) * slime.get_mass())
		check(slime.get_velocity().distance_to(Vector2(-300, -500)) < 20.0, slime.get_velocity())
		await wait(0.2)
		check(slime.position.x < -10.0 and slime.position.y < -240.0, slime.position)
		lift.free()
		slime.free()


func test_it_stands_on_every_shape_however_that_is_turned_and_mirrored() -> void:
	var circle := CircleShape2D.new()
	circle.radius = 900.0
	var capsule := CapsuleShape2D.new()
	capsule.radius = 50.0
	capsule.height = 900.0
	var segment := SegmentShape2D.new()
	segment.a = Vector2(-300, -30)
	segment.b = Vector2(300, -30)
	var segments := ConcavePolygonShape2D.new()
	segments.segments = PackedVector2Array([segment.a, segment.b, segment.b, Vector2(0, 200)])
	var wedge := ConvexPolygonShape2D.new()
	wedge.points = PackedVector2Array([Vector2(-300, -20), Vector2(300, -20), Vector2(0, 90)])
	var side := ConvexPolygonShape2D.new()
	side.points = PackedVector2Array([Vector2(-70, 300), Vector2(-70, -300), Vector2(10, 0)])
	var plane := WorldBoundaryShape2D.new()
	plane.distance = 40.0
	var upright := Transform2D.IDENTITY
	for row: Array in [
		[circle, upright, -900.0], [capsule, upright.rotated(0.5 * PI), -50.0], [segment, upright, -32.0],
		[segments, upright, -32.0], [wedge, upright.scaled(Vector2(-2, 2)), -40.0],
		[side, upright.rotated(0.5 * PI), -70.0], [plane, upright, -40.0],
	]:
		var body := _add_body(StaticBody2D.new(), row[0], row[1])
		var slime := _add_slime("contour", Vector2(0, row[2] - 100.0))
		await wait(1.0)
		check_near(slime.position.y, row[2], 3.0, "its height on %s" % row[0])
		body.free()
		slime.free()


func test_it_goes_up_through_a_one_way_platform_and_lands_on_it() -> void:
	_add_box(Vector2(4000, 100), Vector2(0, 50))
	var shelf := _add_box(Vector2(900, 20), Vector2(0, -190))
	(shelf.get_child(0) as CollisionShape2D).one_way_collision = true
	for body in _BODIES:
		var slime := _add_slime(body, Vector2.ZERO)
		await wait(0.5)
		slime.set_velocity(Vector2(0, -100.0 * sqrt(2.0 * slime.get_parameter("world.gravity") * 2.8)))
		await wait(3.0)
		check_near(slime.position.y, -200.0, 4.0, body + "'s height on the shelf")
		slime.free()


func _add_slime(body: String, place: Vector2) -> Slime2D:
	var slime := Slime2D.new()
	slime.data = SlimewrightData.new()
	slime.slime = body
	slime.position = place
	scene.add_child(slime)
	return slime


func _add_box(size: Vector2, place: Vector2, body: CollisionObject2D = StaticBody2D.new()) -> CollisionObject2D:
	var box := RectangleShape2D.new()
	box.size = size
	return _add_body(body, box, Transform2D(0.0, place))


func _add_body(body: CollisionObject2D, shape: Shape2D, transform: Transform2D) -> CollisionObject2D:
	var collision := CollisionShape2D.new()
	collision.shape = shape
	body.add_child(collision)
	body.transform = transform
	scene.add_child(body)
	return body
