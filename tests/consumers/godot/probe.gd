# Loads the scene that job.json names, looks at it as job.json asks, and writes answer.json.
extends SceneTree

var job
var scene
var level
var frames = 0


func _initialize():
	job = read_json("res://job.json")
	scene = load("res://" + job.scene)
	level = scene.instance()
	root.add_child(level)


# The physics server knows the shapes only once it has been stepped.
func _iteration(_delta):
	frames += 1
	if frames < 3:
		return false
	var answer = {"objects": [], "hits": [], "items": read_json("res://tables/items.json")}
	var nodes = objects_in(level)
	for node in nodes:
		answer.objects.append(describe(node))
	var space = level.get_world().direct_space_state
	for ray in job.rays:
		var others = []
		for node in nodes:
			if node is CollisionObject and node.get_meta("slimewright").id != ray.id:
				others.append(node)
		var hit = space.intersect_ray(vector(ray.from), vector(ray.to), others, 1, true, true)
		answer.hits.append(numbers(hit.position) if hit else null)

	var file = File.new()
	file.open("res://answer.json", File.WRITE)
	file.store_string(JSON.print(answer))
	file.close()
	# The headless renderer complains if a mesh is freed before the nodes that show it.
	level.free()
	quit()
	return true


func objects_in(parent):
	var nodes = []
	for node in parent.get_children():
		if node.has_meta("slimewright"):
			nodes += [node] + objects_in(node)
	return nodes


func describe(node):
	var record = node.get_meta("slimewright")
	var facts = {"id": record.id, "name": record.name, "type": node.get_class(), "samples": [], "corners": []}
	facts.path = str(level.get_path_to(node))
	facts.groups = node.get_groups()
	facts.position = numbers(node.global_transform.origin)
	facts.forward = numbers(-node.global_transform.basis.z)
	if node is Path:
		for segment in range(node.curve.get_point_count() - 1):
			for step in range(10):
				facts.samples.append(numbers(node.to_global(node.curve.interpolate(segment, step / 10.0))))
	if node.has_node("Look") and record.kind in ["ramp", "mesh"]:
		var look = node.get_node("Look")
		for corner in look.mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]:
			facts.corners.append(numbers(look.to_global(corner)))
	return facts


func read_json(path):
	var file = File.new()
	file.open(path, File.READ)
	return parse_json(file.get_as_text())


func vector(list):
	return Vector3(list[0], list[1], list[2])


func numbers(point):
	return [point.x, point.y, point.z]
