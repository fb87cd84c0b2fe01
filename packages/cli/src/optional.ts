import { causeOf } from "./status.js";

/** Undefined if the package is not installed, or is too old to have the subpath. One that is installed and broken is an error. */
export async function importOptional<Module>(
  name: string,
  loading: Promise<Module>,
): Promise<Module | undefined> {
  try {
    return await loading;
  } catch (error) {
    const { code } = Object(error);
    if (code === "ERR_MODULE_NOT_FOUND" && causeOf(error).includes(`'${name}'`)) return undefined;
    if (
      code === "ERR_PACKAGE_PATH_NOT_EXPORTED" &&
      causeOf(error).replaceAll("\\", "/").includes(`${name}/package.json`)
    )
      return undefined;
    throw error;
  }
}
