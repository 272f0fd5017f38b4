# Loads the stage that job.json names, casts its rays at the ground, and writes answer.json.
extends SceneTree

var job
var stage
var frames = 0


func _initialize():
	var file = File.new()
	file.open("res://job.json", File.READ)
	job = parse_json(file.get_as_text())
	stage = load("res://" + job.scene).instance()
	root.add_child(stage)


# The physics server knows the shapes only once it has been stepped.
func _iteration(_delta):
	frames += 1
	if frames < 3:
		return false

	var answer = {"objects": [], "hits": []}
	var devices = []
	for node in stage.get_children():
		if node.has_meta("slimewright"):
			var record = node.get_meta("slimewright")
			record.type = node.get_class()
			record.pixels = [node.position.x, node.position.y, 0]
			answer.objects.append(record)
			if node is CollisionObject2D:
				devices.append(node)

	var space = stage.get_world_2d().direct_space_state
	for ray in job.rays:
		var hit = space.intersect_ray(Vector2(ray[0], ray[1]), Vector2(ray[2], ray[3]), devices)
		answer.hits.append([hit.position.x, hit.position.y, 0] if hit else [])

	var file = File.new()
	file.open("res://answer.json", File.WRITE)
	file.store_string(JSON.print(answer))
	file.close()
	stage.free()
	quit()
	return true
